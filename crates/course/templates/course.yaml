version: 1
title: Pathfinding

# For due dates and submission times that name no zone of their own.
# time_zone: America/New_York

# Those that students may hand in. `pathgrade new` writes the first, and Gradescope installs them all.
languages: [rust, c, cpp, csharp]

# A ready-built library can hold any native code, which could reach the reference's answers.
source_only: true

# Without secret.txt the hidden cases would be others, so no mark is given.
needs_secret: true
