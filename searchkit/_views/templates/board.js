// One board for play and for replays. `moves` maps a cell to what a click on it does.
// A chequered board is named as in chess, and `held` is the piece that has been picked up.
function drawBoard(board, { cells, columns, sides, chequered, changed = [], moves = new Map(), held }) {
  board.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
  board.classList.toggle("chequered", Boolean(chequered));
  board.replaceChildren(...[...cells].map((piece, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const [file, rank] = [String.fromCharCode(97 + column), cells.length / columns - row];
    const cell = document.createElement(moves.has(at) ? "button" : "span");
    if (moves.has(at)) {
      cell.addEventListener("click", moves.get(at));
      cell.ariaLabel = chequered ? `${file}${rank} ${piece === "." ? "empty" : piece}` : `Play row ${row}, column ${column}`;
    }
    if (piece !== ".") {
      cell.textContent = piece;
      cell.className = `side-${sides.findIndex((pieces) => pieces.includes(piece))}`;
    }
    if (at >= cells.length - columns) cell.dataset.column = chequered ? file : column;
    if (chequered && !column) cell.dataset.rank = rank;
    cell.classList.toggle("shaded", Boolean(chequered && (row + column) % 2));
    cell.classList.toggle("changed", changed.includes(at));
    cell.classList.toggle("held", at === held);
    return cell;
  }));
}
