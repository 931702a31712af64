// The parameters that the map supplies, so that nobody types them.

/** Where a move goes. */
export const PLACE = 'to';

/** Where everyone has a position, these are measured or clicked on. */
export const MEASURED = [PLACE, 'distance', 'metres'];

/** @param {Api.Option} option */
export const needsPlace = ({ needs = [] }) => needs.includes(PLACE);

/**
 * The option that a click on the map completes.
 * @param {Api.Menu[]} menus
 */
export const moveIn = (menus) =>
  menus.flatMap(({ options }) => options).find((option) => option.allowed && needsPlace(option));
