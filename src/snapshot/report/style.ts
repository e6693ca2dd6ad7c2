export const STYLE = `
:root {
  --ink: #3b2a26; --soft: #75615a; --forest: #2f6b3f; --green: #4f9448; --leaf: #86bd55; --red: #d9402f;
  --deep-red: #b52f20; --gold: #f2b441; --cream: #fff4dc; --paper: #fffdf7; --line: #e8d8b8; --split: 50%;
  font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--cream);
}
* { box-sizing: border-box; margin: 0 }
h1, h2, h3, b, button, figcaption, .chip, .masthead, .outline { font-family: Nunito, system-ui, sans-serif; font-weight: 700 }
h2, li, .label, article p { overflow-wrap: anywhere }
:focus-visible { outline: 3px solid var(--gold); outline-offset: 2px }

.masthead { background: var(--forest); color: var(--cream); border-bottom: 5px solid var(--leaf) }
.masthead > div, main, footer { max-width: 88rem; margin: auto; padding: 1.25rem clamp(.75rem, 3vw, 2rem) }
.masthead > div { display: flex; flex-wrap: wrap; align-items: center; gap: .75rem 1rem }
.masthead img { width: 3.5rem; height: 3.5rem; padding: .55rem; border-radius: 50%; background: var(--cream); object-fit: contain }
.masthead p { color: #cfe8b0; letter-spacing: .03em }
h1 { font-size: 1.7rem; line-height: 1.15 }
nav { display: flex; flex-wrap: wrap; gap: .5rem; margin-left: auto }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; padding-top: 1.75rem }
footer { padding-top: 0; color: var(--soft); text-align: center; font-size: .875rem }

.chip { padding: .15rem .75rem; border-radius: 1rem; white-space: nowrap; font-size: .9rem }
.differs { background: var(--red); color: #fff }
.error { background: var(--ink); color: var(--cream) }
.missing { background: var(--gold); color: var(--ink) }
.passed, .updated { background: #dcedc4; color: #245431 }

section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; padding: 1.1rem 1.4rem; border: 1px solid var(--line);
  border-radius: .9rem; background: var(--paper); box-shadow: 0 2px 6px #3b2a2610 }
section header { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem .8rem }
section > header p { margin-left: auto }
section header p, small, .aside { color: var(--soft); font-size: .875rem }
h2 { font-size: 1.25rem }
h3 { font-size: 1.1rem }
ul { padding: .65rem 1rem; list-style: none; border-left: 4px solid var(--gold); border-radius: .3rem; background: #fdf1d3 }
li, code { font: .85rem/1.6 ui-monospace, Menlo, Consolas, monospace }
.errors, .settings { border-color: var(--red); background: #fce9e2 }

.timeline { display: grid; gap: .3rem; padding-right: .75rem }
.row { display: grid; grid-template-columns: minmax(7rem, 18%) 1fr; align-items: center; gap: 1rem }
.label { display: grid; line-height: 1.25 }
.lane, .ruler, .pins { position: relative; height: 1.5rem }
.lane { border-radius: .35rem; background: #e3efcf }
.lane i { position: absolute; inset-block: 0; min-width: 3px; border-radius: .25rem; background: var(--red) }
.ruler { border-bottom: 1px solid var(--line); color: var(--soft); font-size: .75rem }
.ruler span { position: absolute; bottom: 0; padding-bottom: .35rem; translate: -50%;
  background: linear-gradient(var(--soft), var(--soft)) 50% 100% / 1px .3rem no-repeat }
.pins { background: linear-gradient(var(--line), var(--line)) 0 50% / 100% 1px no-repeat }
.pin { position: absolute; width: 1.5rem; border-radius: 50%; translate: -50%; line-height: 1.5rem; text-align: center; text-decoration: none }
.pin.passed { background: var(--green); color: #fff }

article { display: grid; align-content: start; gap: .75rem; padding-top: 1rem; border-top: 1px solid var(--line); scroll-margin: 1rem }
article header { justify-content: space-between }
.views { display: flex; padding: .2rem; border-radius: 1.2rem; background: #f5e9cd }
button { padding: .3rem .9rem; border: 0; border-radius: 1rem; background: none; color: inherit; font-size: .9rem; cursor: pointer }
button:hover { background: var(--paper) }
button[aria-pressed=true] { background: var(--forest); color: #fff }
figure { position: relative }
figure img { display: block; width: 100%; border-radius: .5rem; outline: 1px solid var(--line);
  background: repeating-conic-gradient(#eee 0 25%, #fff 0 50%) 0 0 / 16px 16px }
figcaption { position: absolute; top: .5rem; left: .5rem; padding: .05rem .6rem; border-radius: 1rem; background: var(--ink); color: #fff; font-size: .8rem }
.expected figcaption { background: var(--forest) }
.actual figcaption { background: var(--deep-red) }

.pictures { position: relative; display: grid; gap: .75rem }
.pictures input { display: none }
[data-view=side] .pictures { grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)) }
.viewer:not([data-view=side]) .pictures { width: min(100%, 64rem); margin: auto }
.viewer:not([data-view=side]) figure { grid-area: 1 / 1 }
:is([data-view=slider], [data-view=blink]) .diff, [data-view=diff] :is(.expected, .actual) { display: none }
[data-view=slider] .actual { clip-path: inset(0 0 0 var(--split)) }
[data-view=slider] .actual figcaption { left: auto; right: .5rem }
[data-view=slider] input { display: block; position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: ew-resize }
[data-view=slider] .pictures::before, [data-view=slider] .pictures::after { position: absolute; z-index: 1; left: var(--split);
  background: var(--cream); box-shadow: 0 0 4px #3b2a2699; pointer-events: none }
[data-view=slider] .pictures::before { content: ''; inset-block: 0; width: 2px; translate: -50% }
[data-view=slider] .pictures::after { content: '‹ ›'; top: 50%; width: 2.25rem; border-radius: 50%; translate: -50% -50%;
  font: 700 1.2rem/2.25rem Nunito; text-align: center }
.pictures:has(input:focus-visible)::after { outline: 3px solid var(--gold) }
[data-view=blink] .actual { animation: blink 1.2s step-end infinite }
@keyframes blink { 50% { opacity: 0 } }

.previews { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 1rem }
.preview figure { max-width: 48rem }
.outline { position: absolute; border: 2px solid var(--red); border-radius: .25rem; box-shadow: 0 0 0 1px #fff }
.outline span { position: absolute; bottom: 100%; left: -2px; padding: 0 .4rem; border-radius: .25rem; background: var(--deep-red);
  color: #fff; font-size: .75rem; white-space: nowrap }
.outline.high span { top: 0; bottom: auto; left: 0 }
`;
