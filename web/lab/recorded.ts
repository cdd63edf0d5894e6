/** The first example answers from the build's recording, so the page works before Python loads. */

import type { Ask, Question } from "../blocks";
import { ask } from "../runtime/python";
import { stepLabel } from "../stepper/path";
import { catalogue, type Example } from "./catalogue";

const isEmpty = (settings: unknown) => Object.keys(settings ?? {}).length === 0;

function isFirstExample({ table, task, options }: Question): boolean {
  const { first } = catalogue;
  return (
    task === first.task &&
    JSON.stringify(options) === JSON.stringify(first.options) &&
    table.objects.length === first.table.objects.length &&
    JSON.stringify(table) === JSON.stringify(first.table)
  );
}

export const askRecorded: Ask = <T>(...[request, options]: Parameters<Ask>) => {
  const key = `${request.op} ${stepLabel((request.path as number[] | undefined) ?? [])}`;
  const known = key in catalogue.responses && isEmpty(request.view);
  return known && isFirstExample(request as unknown as Question)
    ? Promise.resolve(catalogue.responses[key] as T)
    : ask<T>(request, options);
};

export async function loadExample(name: string, signal: AbortSignal): Promise<Example> {
  const { first } = catalogue;
  return name === first.name ? first : ask<Example>({ op: "examples.open", name }, { signal });
}
