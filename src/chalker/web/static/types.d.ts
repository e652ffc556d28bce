// The shapes that the pages share. Those that come from Python are in generated/.

/** JSON of no declared shape. */
// biome-ignore lint/suspicious/noExplicitAny: the one name for what the engine leaves untyped
type Json = any;

/** The view of any family. A family's pages use its own type instead, such as `Darts.View`. */
interface View extends Core.View {
  family: string;
  players: { name: string; [key: string]: Json }[];
  [key: string]: Json;
}

interface Snapshot extends Web.MatchSnapshot {
  view: View;
  result: Core.Result;
}

interface LogRow {
  section: string;
  player: number | null;
  text: string;
  [key: string]: Json;
}

interface ChartData {
  title: string;
  x_label: string;
  y_label: string;
  series: { player: number | null; label?: string; points: [number, number][] }[];
}

interface MatchReport {
  log: LogRow[];
  chart: ChartData;
  [key: string]: Json;
}

type PageName = "Main" | "Stats" | "Edit";
type Cause = "open" | "play" | "computer" | "undo" | "redo";

/** What a family's Main, Stats and Edit pages are given. */
interface PageProps<FamilyView = View, Details = Json> {
  view: FamilyView;
  /** Empty while a computer is to play. */
  legal: Set<string>;
  chances: Record<string, number>;
  details: Details;
  /** How many actions are in effect, the last of them, and what brought this view about. */
  cursor: number;
  last: Core.LoggedAction | null;
  cause: Cause;
  computerDue: boolean;
  /** Resolves to true once the action is saved and shown. A refusal is shown for you, as it is on Main while a computer is
   * to play, unless the action is `outOfTurn`, such as conceding. If the engine has a question about the action,
   * this resolves to false, and the question is asked and its answer played for you. */
  play(action: string, how?: { outOfTurn?: boolean }): Promise<boolean>;
  /** The view that an action would lead to and what would be asked first, or why it would be refused. */
  preview(action: string): Promise<{ view?: FamilyView; question?: Core.Question | null; error?: string }>;
  go(page: PageName): void;
  /** Keep the computer from acting for this many milliseconds, as during an animation. A later call wins. */
  hold(milliseconds: number): void;
}

type FamilyPages = Record<PageName, import("preact").ComponentType<PageProps>> & {
  /** Draws what the family's `describe_form` adds to a section of Form. */
  FormPicture?: import("preact").ComponentType<Json>;
};

/** A game on the start page. */
type Offer = Web.Offer;
type GameOption = Core.Option;
type OptionValue = GameOption["default"];

type FileSet = Record<string, Uint8Array>;

declare module "chalker:build" {
  export const build: {
    version: string;
    release: string;
    python: string;
    families: string[];
    offers: Offer[];
    ownFiles: string[];
  };
}
