version: 1
title: Pathfinding
