/** All that a screen draws, whether it comes from a club's host or from the app in another window. */
interface Night {
  name: string;
  boards: WatchedBoard[];
  competitions: { kind: string; view: Club.CompetitionView }[];
  highlights: Club.Highlight[];
}

interface WatchedBoard {
  id: string;
  name: string;
  kind: string;
  number: number;
  card: Core.Scorecard | null;
  /** Its device is out of touch, so the score may be behind. */
  stale: boolean;
}

interface Room {
  width: number;
  height: number;
}
