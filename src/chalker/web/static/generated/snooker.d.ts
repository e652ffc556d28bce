// Written from chalker.snooker by `python -m chalker.web.typescript`. Do not edit.
declare namespace Snooker {
  interface BreakView {
    points: number;
    balls: number[];
  }

  interface ClockView {
    at: number | null;
    adjourns_at: number | null;
    running: boolean;
    frame: number | null;
    shot: number | null;
  }

  interface ConcessionView {
    action: string;
    player: number;
    confirm: boolean;
  }

  interface FoulView {
    player: number;
    reds: number;
    miss: boolean;
    confirm_miss: boolean;
  }

  interface FrameResultView {
    frame: number;
    scores: number[];
    places: number[];
    high_breaks: number[];
    seconds: number | null;
  }

  interface FrameView {
    frame: number;
    frame_over: boolean;
    balls: number;
    reds: number;
    ball_on: string | null;
    remaining: number;
    order: number[];
    next: number | null;
    foul_pays: number[];
    least_foul: number | null;
    play_again: boolean;
    asked_by: number | null;
    foul: Snooker.FoulView | null;
    misses: number;
    miss_warning: boolean;
    respot: string | null;
    respotted_black: boolean;
    frames: Snooker.FrameResultView[];
    clock: Snooker.ClockView;
  }

  interface GapView {
    player: number;
    lead: number;
    snookers: number | null;
  }

  interface SnookerDetails {
    figures: Snooker.SnookerFigure[];
  }

  interface SnookerFigure {
    key: string;
    label: string;
    decimals: number;
  }

  interface SnookerPlayerView {
    name: string;
    break: Snooker.BreakView;
    side: number;
    handicap: number;
    score: number;
    place: number | null;
    places: number[];
    lead: number | null;
    snookers: number | null;
    gaps: Snooker.GapView[];
    last_break: Snooker.BreakView;
    since_pot: number | null;
    stats: Snooker.TotalsView;
    frame_stats: Snooker.TotalsView;
  }

  interface SnookerQuestions {
    out_of_turn: Core.Question | null;
    start: Core.Question | null;
    miss: Core.Question | null;
  }

  interface SnookerSideView {
    name: string;
    players: number[];
  }

  interface SnookerView {
    game: string;
    turn: number | null;
    over: boolean;
    winners: number[];
    notice?: string;
    frame: number;
    frame_over: boolean;
    balls: number;
    reds: number;
    ball_on: string | null;
    remaining: number;
    order: number[];
    next: number | null;
    foul_pays: number[];
    least_foul: number | null;
    play_again: boolean;
    asked_by: number | null;
    foul: Snooker.FoulView | null;
    misses: number;
    miss_warning: boolean;
    respot: string | null;
    respotted_black: boolean;
    frames: Snooker.FrameResultView[];
    clock: Snooker.ClockView;
    family: "snooker";
    draw: boolean;
    frames_to_win: number | null;
    fixed_frames: number | null;
    max_balls: number;
    concessions: Snooker.ConcessionView[];
    questions: Snooker.SnookerQuestions;
    sides: Snooker.SnookerSideView[];
    players: Snooker.SnookerPlayerView[];
  }

  interface TotalsView {
    high_break: number;
    breaks_50: number;
    centuries: number;
    balls_potted: number;
    visits: number;
    strokes: number;
    fouls: number;
    penalties_given: number;
    penalties_received: number;
    average_shot_time: number | null;
  }
}
