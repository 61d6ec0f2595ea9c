# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Where the cells lie in the world.
version: 1
kind: grid.create
cases:
  - name: centred
    about: The canvas is centred on zero, with an obstacle across both axes.
    origin: [-2, -2]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[-0.5, -0.5], [0.5, -0.5], [0.5, 1.5], [-0.5, 1.5]]

  - name: wholly-negative
    about: Every coordinate is negative.
    origin: [-10, -7]
    size: [4, 3]
    cell: 1
    obstacles:
      - [[-8.8, -5.8], [-7.2, -5.8], [-7.2, -5.2], [-8.8, -5.2]]

  - name: positive
    about: The origin is far from zero, and an obstacle at zero is nowhere near the grid.
    origin: [20, 30]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[22.2, 31.2], [22.8, 31.2], [22.8, 31.8], [22.2, 31.8]]
      - [[0.2, 0.2], [1.8, 0.2], [1.8, 1.8], [0.2, 1.8]]

  - name: x-negative-y-positive
    about: The two coordinates of the origin differ in sign, so they cannot be swapped.
    origin: [-6, 5]
    size: [4, 2]
    cell: 1
    obstacles:
      - [[-3.8, 6.2], [-3.2, 6.2], [-3.2, 6.8], [-3.8, 6.8]]

  - name: x-positive-y-negative
    about: A triangle lies in the lower left of a canvas below the x axis.
    origin: [7, -9]
    size: [3, 4]
    cell: 1
    obstacles:
      - [[7.1, -8.9], [8.7, -8.9], [7.1, -6.4]]

  - name: half-offset
    about: Cell edges lie at halves, so a unit square on whole numbers blocks four cells.
    origin: [0.5, 0.5]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1, 1], [2, 1], [2, 2], [1, 2]]

  - name: negative-fraction
    about: A negative fractional origin, which a cast to an integer would move.
    origin: [-1.75, -1.25]
    size: [3, 2]
    cell: 1
    obstacles:
      - [[-0.7, -0.2], [-0.3, -0.2], [-0.3, 0.2], [-0.7, 0.2]]

  - name: either-side-of-zero
    about: Small obstacles lie just either side of zero, where a cast rounds the wrong way.
    origin: [-2, -1]
    size: [4, 2]
    cell: 1
    obstacles:
      - [[-0.4, -0.4], [-0.1, -0.4], [-0.1, -0.1], [-0.4, -0.1]]
      - [[1.1, 0.1], [1.4, 0.1], [1.4, 0.4], [1.1, 0.4]]

  - name: tenths
    about: Neither the origin nor the cell width is exact in binary; the obstacle fills two cells.
    origin: [-0.7, 0.1]
    size: [1.6, 1]
    cell: 0.3
    obstacles:
      - [[-0.4, 0.4], [0.2, 0.4], [0.2, 0.7], [-0.4, 0.7]]

  - name: far-positive
    about: Near the largest coordinates, a square fills exactly one cell.
    origin: [997.1, 997.7]
    size: [2, 1.5]
    cell: 0.5
    obstacles:
      - [[997.6, 998.2], [998.1, 998.2], [998.1, 998.7], [997.6, 998.7]]

  - name: far-negative
    about: At the smallest coordinates, a triangle covers the lower left half.
    origin: [-1000, -1000]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[-1000, -1000], [-996, -1000], [-1000, -996]]

  - name: tenths-far-out
    about: Far from zero, 70 cells of 0.1 end exactly where an obstacle begins.
    hint: Work out each edge from its own index. A float that is added to cell after cell drifts.
    origin: [900, 0]
    size: [8.05, 0.1]
    cell: 0.1
    obstacles:
      - [[907, 0], [907.5, 0], [907.5, 1], [907, 1]]

  - name: sixteenths
    about: A cell of 62.5 integer units. Rounding each edge and stepping by 62 are both right.
    origin: [0, 0]
    size: [1, 0.25]
    cell: 0.0625
    obstacles:
      - [[0.28, 0.09], [0.6, 0.09], [0.6, 0.16], [0.28, 0.16]]
      - [[0.875, 0.1875], [0.9375, 0.1875], [0.9375, 0.25], [0.875, 0.25]]

  - name: origin-between-thousandths
    about: >-
      The origin is no whole number of thousandths, so cells that are only touched go either way.
    origin: [0.0625, -0.1875]
    size: [4, 3]
    cell: 1
    obstacles:
      - [[1.0625, 0.8125], [2.0625, 0.8125], [2.0625, 1.8125], [1.0625, 1.8125]]
      - [[3.3, 2], [3.7, 2], [3.7, 2.5], [3.3, 2.5]]
