// Everything that a family's pages build on.
export { readSetting, useSetting, writeSetting } from "../storage/settings.js";
export { Button, IconButton, Segmented, Stepper, TaskButton } from "./button.js";
export { Chart, useSize } from "./chart.js";
export { choose, confirm, Dialog } from "./dialog.js";
export { clock, counted, figure, listed, percent, playerColour, reducedMotion, sentence } from "./format.js";
export { classes, html } from "./html.js";
export { Icon } from "./icon.js";
export { useKeys } from "./keys.js";
export { Log } from "./log.js";
export { useDraftHistory, useHint, useNow, useReport } from "./match-hooks.js";
export { toast } from "./notices.js";
export { PlayerCard, PlayerName, Result, Score } from "./player-card.js";
export { Panel, StatsTable } from "./stats-table.js";
export { useScene } from "./taps.js";
