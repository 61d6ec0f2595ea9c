version: 1
title: Pathfinding
source_only: false
