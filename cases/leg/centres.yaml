# A cell is [row, column].
version: 1
kind: leg.centre
cases:
  - name: square-cells
    about: Cells of 100 pixels, counted from the top left.
    hint: A centre is half a cell on from the cell's top left corner. The column gives x.
    window: { width: 400, height: 400, rows: 4, columns: 4 }
    cells: [[0, 0], [0, 3], [2, 1]]

  - name: the-default-window
    about: Ten rows and eleven columns share 600 pixels each way.
    hint: The width is shared among the columns, and the height among the rows.
    cells: [[7, 5], [4, 3], [0, 0], [9, 10]]

  - name: wide-and-low
    about: The window is four times as wide as it is high.
    hint: Cells need not be square. Work out their width and their height apart.
    window: { width: 800, height: 200, rows: 8, columns: 5 }
    cells: [[0, 4], [7, 0], [3, 2]]

  - name: fractions-of-a-pixel
    about: No side of a cell is a whole number of pixels.
    hint: Divide as floats, and round nothing.
    window: { width: 100, height: 75.5, rows: 12, columns: 64 }
    cells: [[0, 0], [11, 63], [5, 31]]

  - name: one-cell
    about: The only cell's centre is the window's.
    hint: Divide by the number of cells, and not by the number of gaps between them.
    window: { width: 250, height: 90, rows: 1, columns: 1 }
    cells: [[0, 0]]

  - name: the-smallest-cells
    about: The cells are a sixth of a pixel each way, and there are as many as there can be.
    hint: A centre may be off by 1/1000 of a cell, so round nothing, however small.
    window: { width: 10.9, height: 10.3, rows: 64, columns: 64 }
    cells: [[0, 0], [1, 2], [40, 33], [63, 63]]
