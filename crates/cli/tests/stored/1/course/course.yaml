version: 1
title: Stored
time_zone: Europe/Berlin
source_only: false
languages: [rust, c, cpp, csharp]
