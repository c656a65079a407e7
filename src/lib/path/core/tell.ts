import { finish, type Steps } from '../../counting/steps.ts';
import { countBits } from '../../engine/bits.ts';
import { capitalised, plural } from '../../english/words.ts';
import { allDigits, digitBit, listDigits } from '../../model/digits.ts';
import { type Origin, sourcesOf } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { CellName } from '../../puzzle/puzzle.ts';
import { Context } from './context.ts';
import type { Grounds, Link } from './finding.ts';
import { lose, Lost, type Masks, type Unknown } from './knowledge.ts';
import { ASSUMED, emptied } from './reasoner.ts';
import { type Facts, type PathStep, TIERS } from './step.ts';
import { AND_SO_ON, factClauses, factsOf, joinedClauses, sentenceOf } from './wording.ts';

const LONGEST_TEXT = 400;
/** Alike steps are told as one while their text is no longer than this. */
const LONGEST_JOINT_TEXT = 170;
const MOST_CHAINS = 4;
const MOST_TILES_SHOWN = 12;

/** One link as the reader meets it. */
interface Told {
  readonly grounds: Grounds;
  /** Those of its conclusions that are news. */
  readonly lost: Lost;
  readonly cleared: Lost;
  /** Exactly what it changes. */
  readonly news: Lost;
  /** For a digit that it places by taking away the last one or two others, those others. */
  readonly rivals: Lost;
  /** What the reader knows of the digits after it. */
  readonly after: Masks;
  readonly needs: Lost;
  readonly origin: Origin;
  readonly lead: string;
  readonly chains: readonly PathStep[][];
  readonly tiles: readonly (readonly Cell[])[];
}

/** Puts each elimination just before the first link that needs it. What settles something stays where it is. */
export function inTellingOrder(links: readonly Link[], isGoal: (link: Link) => boolean): Link[] {
  const givers = new Map<Unknown, Link[]>();
  for (const link of links)
    for (const unknown of link.wanted.keys()) givers.set(unknown, [...(givers.get(unknown) ?? []), link]);
  const places = new Map(links.map((link, place) => [link, place]));
  const ordered = new Set<Link>();
  const visit = (link: Link): void => {
    if (ordered.has(link)) return;
    const needed = [...link.grounds.needs].flatMap(
      ([unknown, mask]) =>
        givers.get(unknown)?.filter(({ wanted }) => (wanted.get(unknown) ?? 0) & mask) ?? [],
    );
    const placeOf = (other: Link): number => places.get(other) as number;
    needed
      .filter((other) => placeOf(other) < placeOf(link))
      .sort((a, b) => placeOf(a) - placeOf(b))
      .forEach(visit);
    ordered.add(link);
  };
  links.filter(isGoal).forEach(visit);
  links.forEach(visit);
  return [...ordered];
}

/** Turns links into steps, keeping track in `masks` of what the reader has been told. */
export function* tell(
  context: Context,
  links: readonly Link[],
  masks: number[],
  inChain = false,
): Steps<PathStep[]> {
  const groups: Told[][] = [];
  let mayJoin = !inChain;
  for (const link of links) {
    if (link.grounds.silent) {
      lose(masks, [...link.wanted].flat());
      // It may rest on the last step, and then what rests on it is no part of that step.
      mayJoin &&= !groups
        .at(-1)
        ?.some(({ lost }) => [...link.grounds.needs.keys()].some((each) => lost.has(each)));
      continue;
    }
    const told = link.tacit ? undefined : meet(context, link, masks);
    if (!told) continue;
    const group = groups.at(-1);
    if (mayJoin && group && goesWith(told, group) && isShortEnough(context, [...group, told]))
      group.push(told);
    else groups.push([told]);
    mayJoin = !inChain;
    // The reader writes digits in sooner than the logic did, and so may meet a contradiction sooner.
    const empty = [...told.cleared.keys()].find((cell) => !masks[cell]);
    if (empty !== undefined) {
      const last = { wanted: new Lost(), grounds: emptied(context, empty), tacit: false };
      groups.push([meet(context, last, masks) as Told]);
      break;
    }
    yield;
  }
  const offers = inChain ? [] : offersAlong(groups);
  const steps: PathStep[] = [];
  for (const group of groups)
    yield void steps.push(stepOf(context, group, offers[steps.length] ?? 1, inChain));
  return steps;
}

function isShortEnough(context: Context, group: readonly Told[]): boolean {
  if (group[0].chains.length > 0 || group[0].grounds.plentiful) return true;
  const text = textOf(context, group);
  // One sentence is not split between two steps if that can be helped.
  const most = group.at(-1)?.lead === group.at(-2)?.lead ? LONGEST_TEXT : LONGEST_JOINT_TEXT;
  return text.length <= most && !text.includes(AND_SO_ON);
}

/** For each step, how many links have all that they need by then and are still to come. */
function offersAlong(groups: readonly (readonly Told[])[]): number[] {
  const offers = groups.map(() => 0);
  const losses = new Map<Unknown, [step: number, mask: number][]>();
  groups.forEach((group, index) => {
    for (const { needs } of group) {
      let ready = 0;
      for (const [unknown, needed] of needs) {
        for (const [step, mask] of losses.get(unknown) ?? [])
          if (mask & needed) ready = Math.max(ready, step + 1);
      }
      for (let step = ready; step <= index; step++) offers[step]++;
    }
    for (const [unknown, mask] of group.flatMap(({ news }) => [...news]))
      losses.set(unknown, [...(losses.get(unknown) ?? []), [index, mask]]);
  });
  return offers;
}

function meet(context: Context, link: Link, masks: number[]): Told | undefined {
  const { wanted } = link;
  const grounds = link.grounds.restated?.(masks) ?? link.grounds;
  const losses = [...new Lost().addAll(wanted).addAll(grounds.also ?? new Lost())].flat();
  if (wanted.size && ![...wanted].some(([unknown, mask]) => masks[unknown] & mask)) return undefined;
  const lead = grounds.words(masks);
  const tiles = grounds.tiles?.(masks) ?? [];
  // What has come to light since might cut a chain short, and leave its later links without sense.
  const asThen = (): number[] => masks.map((mask, unknown) => mask | (grounds.then?.[unknown] ?? mask));
  const chains = grounds.chains?.map((chain) => finish(tell(context, chain, asThen(), true))) ?? [];
  const origin = [grounds.origin, sightOrigin(context, grounds.needs, masks)];
  const needs = new Lost().addAll(grounds.needs);
  const lost = Lost.of(lose(masks, losses));
  const cleared = new Lost();
  const news = new Lost().addAll(lost);
  const rivals = new Lost();
  // A cell that is left with one digit gets it at once, rather than in a step of its own.
  const touched = [...lost.keys()].map((unknown) => context.writtenCell(unknown) ?? unknown);
  for (const cell of new Set(
    touched.filter((unknown) => context.isCell(unknown) && countBits(masks[unknown]) === 1),
  )) {
    const others = context.knowledge.roots[cell] & ~masks[cell];
    if (!context.isPlaced(cell, masks))
      needs.add(cell, others & ~(lost.get(cell) ?? 0) & ~(grounds.also?.get(cell) ?? 0));
    const taken = lost.get(cell) ?? 0;
    if (
      !context.isPlaced(cell, masks) &&
      countBits(taken) <= 2 &&
      others & ~taken & ~(grounds.also?.get(cell) ?? 0)
    )
      rivals.add(cell, taken);
    lost.add(cell, others).addAll(Lost.of(lose(masks, context.placing(cell, masks[cell]))));
  }
  for (const cell of lost.keys()) {
    if (context.isCell(cell) && context.isPlaced(cell, masks))
      cleared.addAll(Lost.of(lose(masks, context.clearing(cell, masks)?.losses ?? [])));
  }
  const isMute =
    wanted.size > 0 && [...lost.keys()].every((unknown) => context.writtenCell(unknown) !== undefined);
  return isMute
    ? undefined
    : {
        grounds,
        lost,
        cleared,
        news: news.addAll(cleared),
        after: masks.slice(0, 2 * context.grid.cells.length),
        rivals,
        needs,
        origin,
        lead,
        chains,
        tiles,
      };
}

/** The clues by which written digits take what a step needs taken, where no row, column or region does. */
function sightOrigin(context: Context, needs: Lost, masks: Masks): Origin {
  const { model, size, board } = context;
  if (!model.distinctPairs.length && model.distinctGroups.length === 2 * size + board.regions.length)
    return [];
  return [...needs].flatMap(([cell, lost]) => {
    if (!context.isCell(cell) || context.isPlaced(cell, masks)) return [];
    return listDigits(lost).flatMap((digit) => {
      const seen = context.peers[cell].filter(
        (peer) => masks[peer] === digitBit(digit) && context.isPlaced(peer, masks),
      );
      const sources = seen.flatMap((peer) => sourcesOf(context.whySees(cell, peer)));
      return sources.some(({ type }) => type === 'house') ? [] : sources.slice(0, 1);
    });
  });
}

/** Whether a link is like those before it, and could be seen at the same time. */
function goesWith(told: Told, group: readonly Told[]): boolean {
  const [first] = group;
  if (!told.lost.size) return false;
  if (told.grounds.plentiful || first.grounds.plentiful)
    return told.grounds.plentiful === first.grounds.plentiful;
  if (told.chains.length || first.chains.length) {
    if (!told.grounds.refutes || !first.grounds.refutes || group.length === MOST_CHAINS) return false;
    if (group.every(({ grounds }) => `${grounds.cells}` === `${told.grounds.cells}`)) return true;
  }
  const isNew = ([unknown, mask]: [Unknown, number]): boolean =>
    group.some(({ lost, cleared }) => mask & ((lost.get(unknown) ?? 0) | (cleared.get(unknown) ?? 0)));
  return (
    (told.chains.length > 0 || told.grounds.technique.name === first.grounds.technique.name) &&
    `${told.tiles}` === `${first.tiles}` &&
    (!told.tiles.length || told.lead === first.lead) &&
    ![...told.needs].some(isNew)
  );
}

function stepOf(context: Context, group: readonly Told[], onOffer: number, inChain: boolean): PathStep {
  const masks = group[group.length - 1].after;
  const { board, grid } = context;
  const union = (pick: (told: Told) => Lost): Lost =>
    group.reduce((all, told) => all.addAll(pick(told)), new Lost());
  const [lost, cleared, needs] = [union((told) => told.lost), union((told) => told.cleared), new Lost()];
  group.forEach((told, index) => {
    // What an earlier one of them gave is no premise of the whole.
    for (const [unknown, mask] of told.needs)
      needs.add(
        unknown,
        group.slice(0, index).reduce((left, earlier) => left & ~(earlier.lost.get(unknown) ?? 0), mask),
      );
  });
  const names = (cells: readonly Cell[]): CellName[] => cells.map((cell) => grid.nameOf(cell));
  const sources = sourcesOf(group.map(({ origin }) => origin));
  const chains = group.flatMap((told) => told.chains);
  const [{ tiles }] = group;
  const because = inChain
    ? []
    : group.flatMap((told) => [...told.chains.flatMap(linesOf), ...(told.grounds.because?.() ?? [])]);
  const techniques = group.map(({ grounds }) => grounds.technique);
  const hardest = techniques.reduce((a, b) => (TIERS.indexOf(b.tier) > TIERS.indexOf(a.tier) ? b : a));
  const isWhole = (cell: Cell): boolean => countBits(needs.get(cell) ?? 0) === board.size - 1;
  return {
    tier: hardest.tier,
    technique: hardest.name,
    text: shortened(textOf(context, group)),
    ...conclusionOf(context, lost, masks),
    ...(cleared.size > 0 && { clears: factsOf(context, cleared, masks, () => false).removes }),
    ...(chains.length > 0 && { chains }),
    ...(because.length > 0 && { because }),
    ...(tiles.length > 0 && tiles.length <= MOST_TILES_SHOWN && { tiles: tiles.map(names) }),
    uses: {
      known: factsOf(
        context,
        needs,
        grid.cells.map((cell) => allDigits(grid.size) & ~(needs.get(cell) ?? 0)),
        isWhole,
      ),
      clues: [...new Set(sources.flatMap((source) => (source.type === 'clue' ? [source.clue] : [])))].map(
        (clue) => board.name(clue),
      ),
      rules: [...new Set(sources.flatMap((source) => (source.type === 'rule' ? [sentenceOf(source)] : [])))],
      cells: names([...new Set(group.flatMap(({ grounds }) => grounds.cells))]),
    },
    effort: techniques.reduce((sum, { effort }) => sum + effort, 0),
    onOffer,
  };
}

const conclusionOf = (context: Context, lost: Lost, masks: Masks): Facts =>
  factsOf(context, lost, masks, (cell) => context.isPlaced(cell, masks) && masks[cell] !== 0);

/** An inner chain is set in from its outer one. */
const linesOf = (chain: readonly PathStep[]): string[] =>
  chain.flatMap(({ text, chains = [] }) => [text, ...chains.flatMap(linesOf).map((line) => `  ${line}`)]);

function textOf(context: Context, group: readonly Told[]): string {
  const conclusion = (members: readonly Told[]): string => {
    const masks = members[members.length - 1].after;
    const lost = members.reduce((all, told) => all.addAll(told.lost), new Lost());
    for (const { grounds } of members) for (const unknown of grounds.stated ?? []) lost.delete(unknown);
    // A cell that the step's own digits leave with one candidate is a later step's single, and is not told twice.
    const isSingle = (cell: Cell): boolean => !context.isPlaced(cell, masks) && countBits(masks[cell]) === 1;
    for (const { cleared } of members)
      for (const cell of cleared.keys()) if (isSingle(cell)) lost.delete(cell);
    return joinedClauses(
      factClauses(
        conclusionOf(context, lost, masks),
        masks,
        context.board,
        members.reduce((all, told) => all.addAll(told.rivals), new Lost()),
      ),
    );
  };
  const [first] = group;
  if (first.grounds.technique === ASSUMED) return `Suppose that ${first.lead}.`;
  if (first.grounds.plentiful && group.length > 1) return exclusionsText(group);
  if (first.grounds.refutes) return refutationText(group, conclusion(group));
  const leads = [...new Set(group.map(({ lead }) => lead))];
  const sentence = (lead: string): string =>
    `${opening(
      [lead, conclusion(group.filter((told) => told.lead === lead))]
        .join(' ')
        .trim()
        .replace(/\. So$/, ''),
    )}.`;
  return leads.map(sentence).join(' ');
}

/** A cell's name keeps its small letter at the start of a sentence. */
const opening = (text: string): string => (/^r\d/.test(text) ? text : capitalised(text));

function refutationText(group: readonly Told[], conclusion: string): string {
  const chains = group.map((told) => told.chains[0]);
  const whole = `${chains.map((chain) => chain.map(({ text }) => text).join(' ')).join(' ')} That cannot be, so ${conclusion}.`;
  if (whole.length <= LONGEST_TEXT && chains.length === 1) return whole;
  if (chains.length > 1)
    return `Suppose that ${group.map(({ lead }) => lead).join(', or that ')}. Each leads to a contradiction, so ${conclusion}.`;
  const [chain] = chains;
  const last = chain[chain.length - 1].text;
  return `${chain[0].text} That leads in ${plural(chain.length - 1, 'step')} to a contradiction: ${last[0].toLowerCase()}${last.slice(1)} So ${conclusion}.`;
}

function exclusionsText(group: readonly Told[]): string {
  const tried = group.filter(({ chains }) => chains.length).length;
  const all = group.reduce((sum, { lost }) => sum + lost.size, 0);
  const reasons = [
    all > tried && `${tried ? all - tried : 'each'} would leave another cell no room for a tile`,
    tried > 0 &&
      `${tried < all ? tried : 'each'} ${tried > 1 && tried < all ? 'lead' : 'leads'} to a contradiction`,
  ];
  return `${all > 2 ? `None of the ${all}` : 'Neither of the'} marked tiles can be right: ${reasons.filter(Boolean).join(', and ')}.`;
}

function shortened(text: string): string {
  return text.length <= LONGEST_TEXT
    ? text
    : `${text.slice(0, text.lastIndexOf(' ', LONGEST_TEXT - 14))}…, as marked.`;
}
