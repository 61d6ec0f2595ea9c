# Numbers that go wrong under a tolerance, a cast, or a step too many with floats.
version: 1
kind: grid.create
cases:
  - name: a-hair-under-two
    about: Each side is the last float below 2, and holds one cell of 1.
    hint: Divide the length by the cell width and round down. Add no tolerance.
    origin: [0, 0]
    size: [1.9999999, 1.9999999]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]]

  - name: a-hair-under-small-cells
    about: Each side is just too short for one more cell of 0.01.
    hint: Divide the length by the cell width and round down. Add no tolerance.
    origin: [0, 0]
    size: [0.019999998, 0.029999996]
    cell: 0.01
    obstacles:
      - [[0.002, 0.012], [0.008, 0.012], [0.008, 0.018], [0.002, 0.018]]

  - name: a-hair-under-large-cells
    about: Each side is just too short for one more cell of 250.
    hint: Divide the length by the cell width and round down. Add no tolerance.
    origin: [0, 0]
    size: [749.99994, 499.99997]
    cell: 250
    obstacles:
      - [[300, 50], [400, 50], [400, 200], [300, 200]]

  - name: eight-cells-exactly
    about: Eight cells of 0.21 fill each side, though adding them up in f32 overshoots it.
    hint: >-
      Divide the length itself by the cell width, once. Each further step with floats can lose a
      cell.
    origin: [900, -700.3]
    size: [1.68, 1.68]
    cell: 0.21
    obstacles:
      - [[901.26, -699.25], [901.47, -699.25], [901.47, -699.04], [901.26, -699.04]]

  - name: six-cells-exactly
    about: Six cells of 0.11 fill each side, though the far corner less the origin is shorter.
    hint: >-
      Divide the length itself by the cell width, once. Each further step with floats can lose a
      cell.
    origin: [-700.3, 512.1]
    size: [0.66, 0.66]
    cell: 0.11
    obstacles:
      - [[-699.86, 512.21], [-699.75, 512.21], [-699.75, 512.32], [-699.86, 512.32]]

  - name: eight-wide-cells-exactly
    about: Eight cells of 1.85 fill each side, though 14.8 * (1 / 1.85) is under 8 in f32.
    hint: >-
      Divide the length itself by the cell width, once. Each further step with floats can lose a
      cell.
    origin: [-33.3, 30]
    size: [14.8, 14.8]
    cell: 1.85
    obstacles:
      - [[-31.45, 41.1], [-29.6, 41.1], [-29.6, 42.95], [-31.45, 42.95]]

  - name: summed-rows-fall-short
    about: >-
      An obstacle fills row 38. Adding up rows of 0.22 in f32 puts its edges below the true ones.
    hint: Work out each edge from its own index. A float that is added to cell after cell drifts.
    origin: [900, 900]
    size: [0.33, 8.91]
    cell: 0.22
    obstacles:
      - [[900, 908.36], [900.22, 908.36], [900.22, 908.58], [900, 908.58]]

  - name: summed-columns-fall-short
    about: An obstacle fills column 78. Adding up columns of 0.22 in f32 misplaces its edges.
    hint: Work out each edge from its own index. A float that is added to cell after cell drifts.
    origin: [900, 900]
    size: [17.71, 0.33]
    cell: 0.22
    obstacles:
      - [[917.16, 900], [917.38, 900], [917.38, 900.22], [917.16, 900.22]]

  - name: summed-rows-overshoot
    about: >-
      An obstacle fills row 38. Adding up rows of 0.28 in f32 puts its edges above the true ones.
    hint: Work out each edge from its own index. A float that is added to cell after cell drifts.
    origin: [900, 900]
    size: [0.42, 11.34]
    cell: 0.28
    obstacles:
      - [[900, 910.64], [900.28, 910.64], [900.28, 910.92], [900, 910.92]]

  - name: summed-columns-overshoot
    about: An obstacle fills column 78. Adding up columns of 0.28 in f32 misplaces its edges.
    hint: Work out each edge from its own index. A float that is added to cell after cell drifts.
    origin: [900, 900]
    size: [22.54, 0.42]
    cell: 0.28
    obstacles:
      - [[921.84, 900], [922.12, 900], [922.12, 900.28], [921.84, 900.28]]

  - name: just-under-whole-units
    about: In f32, 0.251 * 1000 is just under 251. The obstacle fills one cell exactly.
    hint: >-
      Turn every float into an integer with `convert`. A cast or another rounding can be one unit
      off.
    origin: [0.251, -0.253]
    size: [0.9, 0.9]
    cell: 0.251
    obstacles:
      - [[0.502, -0.002], [0.753, -0.002], [0.753, 0.249], [0.502, 0.249]]

  - name: just-under-in-larger-cells
    about: In f32, 1.004 * 1000 is just under 1004. The obstacle fills one cell exactly.
    hint: >-
      Turn every float into an integer with `convert`. A cast or another rounding can be one unit
      off.
    origin: [-1.004, 2.001]
    size: [3.5, 3.5]
    cell: 1.004
    obstacles:
      - [[0, 3.005], [1.004, 3.005], [1.004, 4.009], [0, 4.009]]

  - name: just-over-whole-units
    about: In f32, 0.127 * 1000 is just over 127. The obstacle fills one cell exactly.
    hint: >-
      Turn every float into an integer with `convert`. A cast or another rounding can be one unit
      off.
    origin: [0.254, -0.127]
    size: [0.45, 0.45]
    cell: 0.127
    obstacles:
      - [[0.381, 0], [0.508, 0], [0.508, 0.127], [0.381, 0.127]]

  - name: ties-above-zero
    about: In f32, 0.9995 and 2.0005 give ties, which convert to 1000 and 2000.
    hint: >-
      Turn every float into an integer with `convert`. A cast or another rounding can be one unit
      off.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.9995, 0.9995], [2.0005, 0.9995], [2.0005, 2.0005], [0.9995, 2.0005]]

  - name: ties-below-zero
    about: In f32, -2.0005 and -0.9995 give ties, which convert to -2000 and -1000.
    hint: >-
      Turn every float into an integer with `convert`. A cast or another rounding can be one unit
      off.
    origin: [-3, -3]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[-2.0005, -2.0005], [-0.9995, -2.0005], [-0.9995, -0.9995], [-2.0005, -0.9995]]

  - name: width-between-thousandths
    about: >-
      A cell of 0.1239 converts to 124. The obstacle stops just clear of the drift of its
      neighbours.
    hint: >-
      Turn every float into an integer with `convert`. A cast or another rounding can be one unit
      off.
    origin: [0, 0]
    size: [1.3, 1.3]
    cell: 0.1239
    obstacles:
      - [[0.994, 0.994], [1.113, 0.994], [1.113, 1.113], [0.994, 1.113]]
