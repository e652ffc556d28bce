// Sharing out a box so that what is in it is as large as it can be. Rooms are in pixels, and shapes in em.

/**
 * The grid in which `count` things of one shape get the largest font size.
 * @param {number} count
 * @param {Room} shape
 * @param {Room} room
 */
export function bestGrid(count, shape, room) {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const [across, down] = [index + 1, Math.max(1, Math.ceil(count / (index + 1)))];
    const cell = { width: room.width / across, height: room.height / down };
    return { across, down, cell, size: Math.min(cell.width / shape.width, cell.height / shape.height) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size * 1.001 ? grid : best));
}

/** @param {{across: number, down: number}} grid */
export const tracks = ({ across, down }) => ({
  gridTemplate: `repeat(${down}, minmax(0, 1fr)) / repeat(${across}, minmax(0, 1fr))`,
});

/** In as few pieces of at most `most` as will do, all of about one size. @template T @param {T[]} items @param {number} most */
export function inPieces(items, most) {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** The factor by which to shrink so many letters into the room for `fits`, down to `least`. @param {number} letters @param {number} fits */
export const shrunk = (letters, fits, least = 0.6) => Math.max(least, Math.min(1, fits / letters));

export const PHONE_PX = 500;
