// Play between releases. A client lists the features that it knows; the first release lists none.
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { allOf, type Message, msg, type Phrase } from '../core/message.ts';
import { cutName, withDistinctNames } from '../core/names.ts';
import { type Options, presetNames, presetOptions } from '../core/options.ts';
import type { Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import { lastCard } from '../games/last-card/game.ts';
import type { LastCardEvent } from '../games/last-card/rules/events.ts';
import type { Ending } from '../games/last-card/rules/state.ts';
import type { LastCardView } from '../games/last-card/rules/view.ts';
import { findGame } from '../games/list.ts';
import { Refusal, type RoomView, type TableView, type Update } from './protocol.ts';

interface FeatureRow {
  /** The game that the feature brought to rooms. */
  readonly game?: string;
  /** The options that the feature added. */
  readonly options?: readonly string[];
  /** The values that it added to older options. */
  readonly values?: Options;
  /** Events that are withheld from a client without it. */
  readonly events?: readonly LastCardEvent['kind'][];
  /** Whether its options, once in use, shut out a client without it. Added values always do. */
  excludes?(options: Options): boolean;
}

const ROWS = {
  end: { events: ['stalled'] },
  handLimit: { options: ['handLimit'], events: ['knocked-out'] },
  playOn: { options: ['playOn'], events: ['finished'] },
  // With a target, the first release says that winners score the losers' cards.
  scoring: { options: ['scoring'], excludes: ({ target }) => target !== 0 },
  // Without a target, it says that the game is one round, and shows no running scores.
  rounds: { options: ['rounds'], excludes: ({ target, rounds }) => target === 0 && rounds !== 1 },
  multiPlay: { options: ['multiPlay'], excludes: () => true },
  modern: { values: { deck: 'modern' } },
  ruthless: { values: { preset: 'ruthless', deck: 'ruthless' } },
  longNames: {},
  duel: { game: 'colour-match' },
} satisfies Record<string, FeatureRow>;

export type Feature = keyof typeof ROWS;
export const FEATURES = Object.keys(ROWS) as readonly Feature[];

const rowOf = (feature: Feature): FeatureRow => ROWS[feature];

export function missingFeatures(known: readonly string[]): Feature[] {
  return FEATURES.filter((feature) => !known.includes(feature));
}

/** Drops these features' options where they have their preset's value: an earlier release refuses even the names. */
export function withoutUnusedOptions(game: Game, options: Options, features = FEATURES): Options {
  const name = presetNames(game.options).find((one) => one === options.preset);
  const preset = presetOptions(game.options, name);
  const added = features.flatMap((feature) => rowOf(feature).options ?? []);
  return Object.fromEntries(
    Object.entries(options).filter(([key, value]) => !added.includes(key) || value !== preset[key]),
  );
}

/** The rules that use any of these features, as `name=value`, or the game's title if that is one of them. */
function rulesUsing(
  features: readonly Feature[],
  game: Game,
  options: Options,
  counts: (row: FeatureRow) => boolean,
): Phrase[] {
  const rows = features.map(rowOf);
  if (rows.some((row) => row.game === game.name)) return [game.title];
  return Object.entries(withoutUnusedOptions(game, options))
    .filter(([name, value]) =>
      rows.some((row) => row.values?.[name] === value || (row.options?.includes(name) && counts(row))),
    )
    .map(([name, value]) => `${name}=${value}`);
}

export class OutdatedClient extends Refusal {}

/** Null if a client without these features can play under these options. */
export function refusalToUpdate(missing: readonly Feature[], game: Game, options: Options): OutdatedClient | null {
  if (missing.length === 0) return null;
  const rules = rulesUsing(missing, game, options, (row) => row.excludes?.(options) ?? false);
  return rules.length === 0
    ? null
    : new OutdatedClient('refused', msg('refusal.updateNeeded', { rules: allOf(rules) }));
}

/** Why a server of the first release refuses these options; null if it has them all. */
export function whyServerIsTooOld(game: Game, options: Options): Message | null {
  const rules = rulesUsing(FEATURES, game, options, () => true);
  return rules.length === 0 ? null : msg('client.serverTooOld', { rules: allOf(rules) });
}

/** A game under the rules that the client has can then be kept among its past games. */
export function downgradeRecord(missing: readonly Feature[], record: GameRecord): GameRecord {
  const options = withoutUnusedOptions(findGame(record.game), record.options, missing);
  return { ...record, options, seats: record.seats && withShortNames(missing, record.seats) };
}

/** The first release counts a name in UTF-16 units, and refuses a record with a longer one. */
function withShortNames<Named extends { readonly name: string }>(
  missing: readonly Feature[],
  all: readonly Named[],
  others: readonly { readonly name: string }[] = [],
): readonly Named[] {
  if (!missing.includes('longNames') || all.every(({ name }) => name.length <= LIMITS.nameLength)) return all;
  const cut = all.map((one) => ({ ...one, name: cutName(one.name, LIMITS.nameLength) }));
  return withDistinctNames(cut, others);
}

/** Added fields stay, since every client ignores those that it does not know. */
export function downgradeUpdate(
  missing: readonly Feature[],
  { room, table }: Update,
  game: Game,
  position?: Position,
): Update {
  return {
    room: room && downgradeRoom(missing, room, game),
    table: table && position && downgradeTable(missing, table, position),
  };
}

function downgradeRoom(missing: readonly Feature[], room: RoomView, game: Game): RoomView {
  const seats = withShortNames(missing, room.seats);
  return {
    ...room,
    options: withoutUnusedOptions(game, room.options, missing),
    seats,
    spectators: withShortNames(missing, room.spectators, seats),
    removed: withShortNames(missing, room.removed),
    tally: { ...room.tally, rows: [...withShortNames(missing, room.tally.rows)] },
  };
}

function downgradeTable(missing: readonly Feature[], table: TableView, position: Position): TableView {
  if (position.game.name !== lastCard.name) return table;
  const withheld = missing.flatMap((feature) => rowOf(feature).events ?? []);
  const view = table.view as LastCardView;
  const { ending } = view;
  const events = (table.events as readonly LastCardEvent[]).filter(({ kind }) => !withheld.includes(kind));
  return {
    ...table,
    view: ending
      ? { ...view, ending: { ...downgradeEnding(missing, ending), hands: finalHands(missing, ending, position) } }
      : view,
    legal: missing.includes('end') ? table.legal.filter((move) => !move.endsWith(' end')) : table.legal,
    events: events.map((event) => (event.kind === 'round-ended' ? downgradeEnding(missing, event) : event)),
    record: table.record && downgradeRecord(missing, table.record),
  };
}

/** The nearest ending that the first release has: one in which the same seat wins. */
function downgradeEnding<Shape extends Ending>(missing: readonly Feature[], ending: Shape): Shape {
  if (ending.reason === 'stalled' && missing.includes('end')) return { ...ending, reason: 'empty-pile' };
  if (ending.reason !== 'last-in') return ending;
  if (ending.firstOut === null) return missing.includes('handLimit') ? { ...ending, reason: 'stuck' } : ending;
  return missing.includes('playOn') ? { ...ending, reason: 'out' } : ending;
}

/** The first release takes an empty hand for one that went out, so a knocked-out seat shows the cards that it gave up. */
function finalHands(
  missing: readonly Feature[],
  { hands }: NonNullable<LastCardView['ending']>,
  position: Position,
): typeof hands {
  if (!missing.includes('handLimit')) return hands;
  const knockOuts = (position.seenBy(null) as LastCardEvent[]).filter((event) => event.kind === 'knocked-out');
  return hands.map((hand, seat) => knockOuts.find((event) => event.seat === seat)?.cards ?? hand);
}

/** Adds the fields that a server of the first release does not send. */
export function upgradeView(game: Game, view: object): object {
  if (game.name !== lastCard.name || 'knockedOut' in view) return view;
  const added = { ...view, finished: [], knockedOut: [], smallReshuffles: 0 };
  const { ending } = view as Partial<LastCardView>;
  if (!ending) return added;
  const { reason, hands, winners, points } = ending;
  const firstOut = reason === 'out' ? hands.findIndex((hand) => hand.length === 0) : null;
  const gains = hands.map((_, seat) => (winners.includes(seat) ? points : 0));
  return { ...added, finished: firstOut === null ? [] : [firstOut], ending: { ...ending, firstOut, gains } };
}
