# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Concave and slanted obstacles, which differ from their bounding boxes and their hulls.
version: 1
kind: grid.create
hint: Test the polygon itself. Its bounding box can only rule cells out.
cases:
  - name: triangle-in-its-box
    about: The far corner of the bounding box is free.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[0, 0], [1.9, 0], [0, 1.9]]

  - name: triangle-upper-right
    about: The lower left of the bounding box is free.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[3.9, 0.3], [3.9, 3.9], [0.3, 3.9]]

  - name: diamond
    about: The four corners of the bounding box are free.
    origin: [0, 0]
    size: [5, 5]
    cell: 1
    obstacles:
      - [[2.5, 0.1], [4.9, 2.5], [2.5, 4.9], [0.1, 2.5]]

  - name: rotated-bar
    about: A bar is turned by 30 degrees.
    origin: [0, 0]
    size: [8, 6]
    cell: 1
    obstacles:
      - [[1.219, 0.817], [7.281, 4.317], [6.781, 5.183], [0.719, 1.683]]

  - name: l-shape
    about: The inside of the bend is free.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [3.8, 0.2], [3.8, 0.8], [0.8, 0.8], [0.8, 3.8], [0.2, 3.8]]

  - name: u-shape
    about: The notch is exactly one cell wide, and its walls touch it on three sides.
    origin: [0, 0]
    size: [5, 4]
    cell: 1
    obstacles:
      - [[1, 0], [4, 0], [4, 3], [3, 3], [3, 1], [2, 1], [2, 3], [1, 3]]

  - name: c-shape
    about: The obstacle almost encloses a free courtyard.
    origin: [0, 0]
    size: [5, 5]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [4.8, 0.2], [4.8, 1.8], [4.2, 1.8], [4.2, 0.8], [0.8, 0.8], [0.8, 4.2],
         [4.2, 4.2], [4.2, 3.2], [4.8, 3.2], [4.8, 4.8], [0.2, 4.8]]

  - name: comb
    about: A row crosses the outline six times.
    origin: [0, 0]
    size: [7, 4]
    cell: 1
    obstacles:
      - [[0.5, 0.5], [5.5, 0.5], [5.5, 3.5], [5.2, 3.5], [5.2, 0.8], [3.8, 0.8], [3.8, 2.5],
         [3.2, 2.5], [3.2, 0.8], [0.8, 0.8], [0.8, 3.5], [0.5, 3.5]]

  - name: arrowhead
    about: The notch of an arrowhead is free.
    origin: [0, 0]
    size: [7, 7]
    cell: 1
    obstacles:
      - [[0.3, 0.3], [6.7, 3.5], [0.3, 6.7], [3.6, 3.5]]

  - name: spiral
    about: A wall winds inward, with a free passage between its turns.
    origin: [0, 0]
    size: [7, 7]
    cell: 1
    obstacles:
      - [[0, 0], [7, 0], [7, 7], [0, 7], [0, 2], [5, 2], [5, 5], [2, 5], [2, 4], [4, 4], [4, 3],
         [1, 3], [1, 6], [6, 6], [6, 1], [0, 1]]

  - name: star
    about: A star of ten vertices has free cells between its arms.
    origin: [0, 0]
    size: [10, 10]
    cell: 1
    obstacles:
      - [[5, 9.8], [3.93, 6.48], [0.43, 6.48], [3.27, 4.44], [2.18, 1.12], [5, 3.18],
         [7.82, 1.12], [6.73, 4.44], [9.57, 6.48], [6.07, 6.48]]

  - name: collinear-vertices
    about: A rectangle has extra vertices in the middle of its sides.
    origin: [0, 0]
    size: [5, 4]
    cell: 1
    obstacles:
      - [[1, 1], [2, 1], [2.5, 1], [4, 1], [4, 2], [4, 3], [2.5, 3], [1, 3], [1, 1.5]]

  - name: vertices-level-with-centres
    about: Vertices are level with cell centres and corners, where a ray can be counted twice.
    origin: [0, 0]
    size: [9, 7]
    cell: 1
    obstacles:
      - [[0.5, 3.5], [3, 1], [4.5, 1.5], [6, 1], [8.5, 3.5], [6, 6], [4.5, 5.5], [3, 6]]

  - name: thick-concave
    about: A broad concave obstacle has many cells that no edge comes near.
    origin: [0, 0]
    size: [12, 9]
    cell: 1
    obstacles:
      - [[0.4, 0.4], [11.6, 0.6], [11.4, 8.5], [8.2, 8.3], [6.1, 3.7], [3.9, 8.4], [0.6, 8.6]]
