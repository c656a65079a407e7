/** Pictures of the shapes that have customary names. */
type Pictures = Readonly<Record<string, string>>;

export const TETROMINOES: Pictures = { I: 'XXXX', L: 'X./X./XX', O: 'XX/XX', S: '.XX/XX.', T: 'XXX/.X.' };

export const PENTOMINOES: Pictures = {
  F: '.XX/XX./.X.',
  I: 'XXXXX',
  L: 'X./X./X./XX',
  N: '.X/.X/XX/X.',
  P: 'XX/XX/X.',
  T: 'XXX/.X./.X.',
  U: 'X.X/XXX',
  V: 'X../X../XXX',
  W: 'X../XX./.XX',
  X: '.X./XXX/.X.',
  Y: '.X/XX/.X/.X',
  Z: 'XX./.X./.XX',
};
