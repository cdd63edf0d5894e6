import { signal } from "@preact/signals";
import { render } from "preact";
import type { CourseData, Lesson } from "../generated/python";
import { t } from "../wording";
import { forgetProgress, markVisited, readProgress } from "./progress";
import "./course.css";

const progress = signal(readProgress());
const refresh = () => (progress.value = readProgress());
// The Back button can bring this page back as it was.
addEventListener("pageshow", refresh);

function Course({ lessons }: { lessons: Lesson[] }) {
  const { solved, visited } = progress.value;
  const short = lessons.filter((lesson) => !lesson.extra);
  const extra = lessons.length - short.length;
  const minutes = 5 * Math.ceil(short.reduce((sum, lesson) => sum + lesson.minutes, 0) / 5);
  const exercises = [...new Set(lessons.flatMap((lesson) => lesson.exercises))];
  const done = exercises.filter((id) => solved.includes(id)).length;
  const latest = visited.findLast((id) => lessons.some((lesson) => lesson.id === id));
  const lesson = lessons.find(({ id }) => id === latest);
  return (
    <div class="rl-course">
      <div>
        {t(extra ? "course.longer" : "course.length", { lessons: short.length, minutes, extra })}
      </div>
      {done > 0 && (
        <label>
          <progress max={exercises.length} value={done} />
          {t("course.solved", { done, total: exercises.length })}
        </label>
      )}
      <a href={(lesson ?? lessons[0]!).url}>
        {t(lesson ? "course.resume" : "course.start", { title: (lesson ?? lessons[0]!).title })}
      </a>
    </div>
  );
}

function Forget() {
  const { solved, visited } = progress.value;
  const forget = () => {
    if (!confirm(t("course.forget_sure"))) return;
    forgetProgress();
    refresh();
  };
  return (
    <p class="rl-forget">
      {t("course.private")}{" "}
      {solved.length + visited.length > 0 && (
        <button type="button" onClick={forget}>
          {t("course.forget")}
        </button>
      )}
    </p>
  );
}

export function mount(element: HTMLElement, data: CourseData): void {
  if (data.visit) markVisited(data.visit);
  else render(data.lessons ? <Course lessons={data.lessons} /> : <Forget />, element);
}
