# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Grids have many equally good paths and many equal totals. Any choice among them is right.
version: 1
kind: search.path
cases:
  - name: corridor
    about: One row of cells.
    map: |
      ..S....G.
    moves: 4

  - name: open-four-way
    about: Every staircase is a best path, and every cell between the ends has the same total.
    map: |
      .....G
      ......
      ......
      S.....
    moves: 4
    h: manhattan

  - name: open-eight-way
    about: Diagonal steps cost the root of 2, and may come in any order.
    map: |
      ........
      .......G
      ........
      ........
      S.......

  - name: round-a-wall
    about: The gap at the bottom is the nearer.
    map: |
      .......
      ...#...
      ...#...
      S..#..G
      ...#...
      .......

  - name: corners-not-cut
    about: No diagonal passes a blocked cell, so the path goes round the wall's end.
    map: |
      S.#..
      ..#..
      ..#.G
      .....

  - name: corners-cut
    about: Here a diagonal may pass between two blocked cells.
    map: |
      S..#.
      ..#..
      .#..G
      .....
    cut_corners: true

  - name: out-of-a-cup
    about: The cup opens away from the goal, and is searched to its brim first.
    map: |
      .........
      ..####...
      .....#...
      ...S.#..G
      .....#...
      ..####...
      .........

  - name: fewest-steps-is-not-cheapest
    about: The upper way has fewer steps, but all are diagonal, and the lower way is shorter.
    map: |
      ####.####
      ###.#.###
      ##.###.##
      #.#####.#
      S#######G
      .#######.
      #.......#
    cut_corners: true

  - name: spiral
    about: The path winds out from the middle.
    map: |
      .......
      .#####.
      .#...#.
      .#.S.#.
      .#.###.
      .#.....
      .######
      ......G
    moves: 4
    h: manhattan

  - name: tall-and-narrow
    about: A slalom downwards, on a grid with more rows than columns.
    map: |
      S..
      ##.
      ...
      .##
      ...
      ##.
      G..
    cut_corners: true
