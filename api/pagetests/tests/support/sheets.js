// Small fights whose numbers are easy to follow.

const attack = (parameters) => ({ type: 'attack', ...parameters });

/** Aoi acts first, and hits for 10d6. Then the Hollow, who can soak, and then Bo. */
export const AOI = {
  name: 'Aoi',
  side: 'Party',
  max_hits: 100,
  physical: 4,
  max_reiatsu: 50,
  kidou_power: 10,
  skills: { hakuda: 30, fighting: 6, hohou: 30, kidou: 20 },
  techniques: [{ name: 'Palm', action: attack() }],
};
export const HOLLOW = {
  name: 'Hollow',
  side: 'Monsters',
  max_hits: 80,
  defense: 10,
  physical: 2,
  max_reiatsu: 60,
  skills: { hakuda: 20, hohou: 20 },
};
export const BO = { name: 'Bo', side: 'Party', max_hits: 60, physical: 3, skills: { hohou: 10 } };
export const AOI_HITS = { Attack: 90, Defense: 10, Damage: 40 };

/** Mara acts first, and hits under 8. Then Bram, and then Cob. */
export const MARA = {
  name: 'Mara',
  side: 'Party',
  max_health: 20,
  speed: 6,
  strength: 4,
  dexterity: 4,
  vitality: 2,
  skills: { athletics: 4, magic: 10, medicine: 3 },
  statuses: { fire: 10, calm: 10 },
  techniques: [{ name: 'Bow', action: attack({ weapon: 'ranged' }) }],
};
export const BRAM = {
  name: 'Bram',
  side: 'Monsters',
  max_health: 20,
  speed: 6,
  strength: 5,
  dexterity: 3,
  skills: { brawl: 3 },
};
export const COB = { name: 'Cob', side: 'Monsters', max_health: 20, speed: 6, defense: 2, dexterity: 1 };

const at = (x, y) => ({ position: { x, y } });

/** Wren moves 8 m and the ogre 5, so an archer who steps back is never reached. Wren acts first. */
export const WREN = {
  ...at(-4, 2),
  name: 'Wren',
  side: 'Party',
  max_health: 16,
  defense: 5,
  speed: 8,
  strength: 2,
  dexterity: 6,
  skills: { athletics: 3, stealth: 4 },
  techniques: [{ name: 'Bow', action: attack({ weapon: 'ranged' }) }],
};
export const OGRE = {
  ...at(14, 0),
  name: 'Ogre',
  side: 'Monsters',
  kind: 'npc',
  max_health: 30,
  defense: 5,
  speed: 5,
  strength: 6,
  dexterity: 2,
  skills: { athletics: 3 },
  techniques: [{ name: 'Club', action: attack({ weapon: 'close' }) }],
};

/** The amount by which a plan means all that there is. */
export const ALL = 1_000_000;

/** Each point of reiatsu pays for a point of damage, so whoever soaks with 2,000 outlasts a twin who does not. */
export const twin = (name, side, more) => ({ ...AOI, name, side, max_reiatsu: 2000, kidou_power: 0, ...more });
