// Draws steps that were worked out in Python. Text only ever enters the page as text nodes.
"use strict";

const SUITS = { s: "\u2660\ufe0e", h: "\u2665\ufe0e", d: "\u2666\ufe0e", c: "\u2663\ufe0e" };
const AUTOPLAY_MS = 1300;
const CHIPS_IN_A_STACK = 5;

const byId = (id) => document.getElementById(id);
const hands = JSON.parse(byId("hands").textContent);
const upright = matchMedia("(max-width: 640px)");
let handIndex = 0;
let stepIndex = 0;
let autoplay = null;

const hand = () => hands[handIndex];
const lastStep = () => hand().steps.length - 1;
const times = (count, make) => Array.from({ length: count || 0 }, (_, index) => make(index));

function el(tag, classes, ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  node.append(...children.flat().filter(Boolean));
  return node;
}

function clickable(node, action) {
  node.addEventListener("click", action);
  return node;
}

function card(name, playing = []) {
  const idle = playing.length && !playing.includes(name) ? " idle" : "";
  const rank = name[0] === "T" ? "10" : name[0];
  return el("span", `card suit-${name[1]}${idle}`, el("b", "", rank), el("i", "", SUITS[name[1]]));
}

const phrase = (words) => [words.text, " ", ...words.cards.map((name) => card(name))];

function chips(count) {
  const stack = (index) => Math.min(count - index * CHIPS_IN_A_STACK, CHIPS_IN_A_STACK);
  return times(Math.ceil(count / CHIPS_IN_A_STACK), (index) =>
    el("span", `chips colour-${index}`, times(stack(index), () => el("span", "chip"))));
}

// Seats are spread evenly along a ring with squared shoulders, clockwise from the bottom.
function ring(count) {
  const [wide, tall, power] = upright.matches ? [1, 1.75, 3.6] : [1.45, 1, 2.7];
  const points = times(721, (i) => {
    const [x, y] = [-Math.sin(i * Math.PI / 360), Math.cos(i * Math.PI / 360)];
    const reach = (Math.abs(x) ** power + Math.abs(y) ** power) ** (-1 / power);
    return [x * reach, y * reach];
  });
  let length = 0;
  const lengths = points.map(([x, y], i) =>
    length += i && Math.hypot(wide * (x - points[i - 1][0]), tall * (y - points[i - 1][1])));
  return times(count, (seat) => points[lengths.findIndex((each) => each >= length * seat / count - 1e-9)]);
}

function placed(node, [x, y]) {
  node.style.setProperty("--x", x.toFixed(3));
  node.style.setProperty("--y", y.toFixed(3));
  node.style.setProperty("--half", y < -0.02 ? -1 : 1);
  return node;
}

function seatNodes(seat, spot, step) {
  const cards = [
    ...(seat.cards || []).map((name) => card(name, step.playing)),
    ...times(seat.backs, () => el("span", "card back")),
  ];
  const tag = seat.due ? "to act" : seat.tag;
  const name = el("span", "name", seat.name);
  name.title = seat.name;
  const plate = el("div", "plate", name,
    el("span", "figures", seat.position && el("small", "", seat.position), seat.stack),
    seat.button && el("span", "dealer", "D"));
  const tags = el("div", "tags",
    tag && el("span", `tag is-${tag.replace(" ", "-")}`, tag),
    seat.equity && el("span", "tag equity", seat.equity));
  const states = ["out", "due", "won"].filter((state) => seat[state]).join(" ");
  const hole = el("div", cards.length > 2 ? "hole many" : "hole", cards);
  const nodes = [el("div", `seat ${states}`, hole, plate, tags)];
  if (seat.bet) nodes.push(el("div", `bet ${states}`, el("span", "pile", chips(seat.chips)), el("b", "", seat.bet)));
  return nodes.map((node) => placed(node, spot));
}

function drawTable(step) {
  const boards = step.boards.map((board) => el("div", "board",
    board.map((name) => card(name, step.playing)),
    times(Math.max(5 - board.length, 0), () => el("span", "card slot"))));
  const total = el("div", step.pot ? "total" : "total empty", "Pot ", el("b", "", step.pot));
  const spots = ring(step.seats.length);
  byId("room").hidden = !step.seats.length;
  byId("table").replaceChildren(
    el("div", "felt"),
    el("div", boards.length > 1 ? "middle several" : "middle", total, boards),
    ...step.seats.flatMap((seat, index) => seatNodes(seat, spots[index], step)));
}

function findingNode(finding, inFull) {
  return el("div", `finding ${finding.severity}`,
    el("p", "", el("b", "", `${finding.severity}: ${finding.rule}`), " ", finding.message),
    inFull && finding.notes.map((note) => el("p", "note", note)));
}

function drawCaption(step) {
  byId("caption").replaceChildren(el("div", "",
    el("p", "now", phrase(step.words), step.aside && el("span", "aside", step.aside)),
    step.findings.map((finding) => findingNode(finding, false)),
    el("div", "notes", step.notes.map((note) => el("p", "", phrase(note)))),
    step.next && el("p", "next", el("b", "", "Next "), step.next)));
}

function drawPots(step) {
  const player = (each) => el("span", "player", each.name, each.equity && el("b", "", ` ${each.equity}`));
  byId("pots").replaceChildren(...step.pots.map((pot) => el("div", "pot",
    el("p", "", el("span", "label", pot.name), el("b", "", pot.amount), pot.working && el("span", "working", ` = ${pot.working}`)),
    el("p", "players", pot.players.map(player), pot.outcome && el("span", "outcome", pot.outcome)))));
  if (!step.pots.length) byId("pots").append(el("p", "quiet", "Nothing in the middle."));
}

function reveal(pane, node) {
  if (node) pane.scrollTop = node.offsetTop - pane.clientHeight / 3;
}

function drawLog() {
  const rows = hand().steps.slice(0, stepIndex + 1).map((step, index) => clickable(
    el("p", `entry ${step.action === "board" ? "dealt" : ""} ${index === stepIndex ? "current" : ""}`,
      phrase(step.words),
      step.findings.map((finding) => el("span", `mark ${finding.severity}`, finding.severity))),
    () => go(index)));
  byId("log").replaceChildren(...rows);
  reveal(byId("log"), rows[stepIndex]);
}

function drawSource(step, secret) {
  const { source, firstLine, steps } = hand();
  const pane = byId("source");
  if (secret) return pane.replaceChildren(el("p", "quiet", "Hidden until the end of the hand."));
  const findings = steps.flatMap((each) => each.findings);
  const current = step.findings.length ? step.findings[0].line : step.line;
  const within = (line) => Math.min(Math.max(line - firstLine, 0), source.length - 1);
  const rows = source.map((text, index) => {
    const row = el("div", index === within(current) ? "line current" : "line",
      el("span", "number", String(firstLine + index)), el("code", "", text));
    const target = steps.findIndex((each) => each.line === firstLine + index);
    const own = findings.filter((finding) => within(finding.line) === index);
    return el("div", "", target < 0 ? row : clickable(row, () => getSelection().isCollapsed && go(target)),
      own.map((finding) => findingNode(finding, true)));
  });
  pane.replaceChildren(...rows);
  reveal(pane, rows[within(current)]);
}

const stepsWhere = (test) => hand().steps.flatMap((step, index, all) => test(step, all[index - 1]) ? [index] : []);
const streetStarts = () => stepsWhere((step, before) => !before || step.street !== before.street);
const findingSteps = () => stepsWhere((step) => step.findings.length);

function drawControls(step, secret) {
  const starts = streetStarts().filter((index) => !secret || index <= stepIndex);
  const open = starts.findLast((index) => index <= stepIndex);
  byId("streets").replaceChildren(...starts.map((index) => clickable(
    el("button", index === open ? "current" : "", hand().steps[index].street), () => go(index))));
  const chip = byId("streets").querySelector(".current");
  byId("streets").scrollLeft = chip.offsetLeft - (byId("streets").clientWidth - chip.offsetWidth) / 2;
  Object.assign(byId("slider"), { max: lastStep(), value: stepIndex });
  byId("count").textContent = `${stepIndex + 1}/${lastStep() + 1}`;
  byId("finding").hidden = !findingSteps().length;
  byId("play").textContent = autoplay ? "Pause" : "Play";
  byId("picker").value = handIndex;
}

function draw() {
  const step = hand().steps[stepIndex];
  const secret = hand().hide && stepIndex < lastStep();
  byId("title").textContent = hand().title;
  byId("facts").textContent = hand().facts;
  byId("pots-title").textContent = hand().banked ? "Bets" : "Pots";
  Object.assign(byId("verdict"), { textContent: hand().verdict, className: hand().verdict, hidden: secret });
  drawTable(step);
  drawCaption(step);
  drawPots(step);
  drawLog();
  drawSource(step, secret);
  drawControls(step, secret);
}

function show(index) {
  stepIndex = Math.min(Math.max(index, 0), lastStep());
  if (stepIndex === lastStep()) pause();
  draw();
  try {
    history.replaceState(null, "", `#${handIndex + 1}.${stepIndex + 1}`);
  } catch {
    // Some previews forbid changing the address. The page works without it.
  }
}

function pause() {
  clearInterval(autoplay);
  autoplay = null;
}

function go(index) {
  pause();
  show(index);
}

function openHand(index, step = 0) {
  if (!hands[index]) return;
  handIndex = index;
  go(step);
}

function togglePlay() {
  if (autoplay) return go(stepIndex);
  autoplay = setInterval(() => show(stepIndex + 1), AUTOPLAY_MS);
  show(stepIndex === lastStep() ? 0 : stepIndex + 1);
}

const moves = {
  start: () => go(0),
  back: () => go(stepIndex - 1),
  play: togglePlay,
  forward: () => go(stepIndex + 1),
  end: () => go(lastStep()),
  finding: () => go(findingSteps().find((index) => index > stepIndex) ?? findingSteps()[0] ?? stepIndex),
};
const keys = {
  home: moves.start,
  arrowleft: moves.back,
  " ": moves.play,
  arrowright: moves.forward,
  end: moves.end,
  f: moves.finding,
  arrowdown: () => go(streetStarts().find((index) => index > stepIndex) ?? lastStep()),
  arrowup: () => go(streetStarts().findLast((index) => index < stepIndex) ?? 0),
  n: () => openHand(handIndex + 1),
  p: () => openHand(handIndex - 1),
};

function openAddress() {
  const [number, step] = location.hash.slice(1).split(".").map((part) => parseInt(part, 10));
  openHand(hands[number - 1] ? number - 1 : 0, (step || 1) - 1);
}

for (const [id, move] of Object.entries(moves)) clickable(byId(id), move);
addEventListener("keydown", (event) => {
  const move = keys[event.key.toLowerCase()];
  if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // A focused button would take the space bar as a click of its own.
  if (event.key === " ") document.activeElement.blur();
  move();
});
byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
byId("picker").addEventListener("change", (event) => openHand(Number(event.target.value)));
byId("picker").append(...hands.map((each, index) =>
  new Option(`${index + 1}. ${each.title}${each.hide ? "" : ` (${each.verdict})`}`, index)));
byId("picker").hidden = byId("hand-keys").hidden = hands.length < 2;
upright.addEventListener("change", draw);
addEventListener("hashchange", openAddress);
openAddress();
