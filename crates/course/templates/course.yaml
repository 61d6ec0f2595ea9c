version: 1
title: Pathfinding

# For due dates and submission times that name no zone of their own.
# time_zone: America/New_York

# Days that each student may be late by at no cost, and the assignments in the order of their due dates.
# late_days: { days: 3, assignments: [grid, search] }

# What each assignment weighs in `pathgrade report --format term`. By default, its points.
# weights: { grid: 40, search: 60 }

# Those that students may hand in. `pathgrade new` writes the first, and Gradescope installs them all.
languages: [rust, c, cpp, csharp, python]

# A language's factor on the time limits, and the packages that its submissions may use.
# per_language:
#   python: { time_factor: 10, packages: [numpy] }

# A ready-built library can hold any native code, which could reach the reference's answers.
source_only: true

# Without secret.txt the hidden cases would be others, so no mark is given.
needs_secret: true
