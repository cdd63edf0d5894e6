/** The first example answers from the build's recording, so the page works before Python loads. */

import type { Ask, Question } from "../blocks";
import { replay } from "../figure/recorded";
import { ask } from "../runtime/python";
import { catalogue, type Example } from "./catalogue";

const { first, responses } = catalogue;
const recorded = replay(first.table, { first: responses, recording: null });

function isFirstExample({ table, task, options }: Question): boolean {
  return (
    task === first.task &&
    JSON.stringify(options) === JSON.stringify(first.options) &&
    table.objects.length === first.table.objects.length &&
    JSON.stringify(table) === JSON.stringify(first.table)
  );
}

export const askRecorded: Ask = (request, options) =>
  isFirstExample(request as unknown as Question)
    ? recorded.ask({ ...request, table: first.table }, options)
    : ask(request, options);

export async function loadExample(name: string, signal: AbortSignal): Promise<Example> {
  return name === first.name ? first : ask<Example>({ op: "examples.open", name }, { signal });
}
