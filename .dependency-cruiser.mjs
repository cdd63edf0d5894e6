// Imports in web/ run downward only, those of types too.

/** From the bottom up. The folders of one layer may not import each other. */
const LAYERS = [
  ["generated/python", "generated/constants", "wording"],
  ["runtime", "table", "globals"],
  ["pieces", "shell", "course"],
  ["diagram", "stepper", "playground"],
  ["subjects", "workfile"],
  ["generated/subjects", "present"],
  ["components", "practice"],
  ["task"],
  ["figure"],
  ["lab", "worksheets", "main"],
];

const within = (names) => `^web/(${names.join("|")})[./]`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    ...LAYERS.map((names, layer) =>
      forbid(
        "only-downward",
        { path: within(names) },
        { path: "^web/", pathNot: within(["$1", ...LAYERS.slice(0, layer).flat()]) },
      ),
    ),
    forbid(
      "no-folder-outside-the-layers",
      { path: "^web/", pathNot: within(LAYERS.flat()) },
      { path: "^web/" },
    ),
    forbid(
      "subjects-are-found-not-named",
      { path: "^web/(subjects/[^/]+|[^/]+)/?", pathNot: "^web/generated/" },
      { path: "^web/subjects/", pathNot: "^web/$1/" },
    ),
  ],
  options: {
    includeOnly: "^web/",
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
