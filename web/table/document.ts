import type { DocumentColumn as Column, TableDocument } from "../generated/python";

export type { Column, TableDocument };
export type Role = Column["role"];

export const ROLES = ["condition", "decision", "ignore"] as const;
export const TYPES = ["auto", "nominal", "numeric"] as const;

export function namesWithRole(table: TableDocument, role: Role): string[] {
  return table.columns.filter((column) => column.role === role).map((column) => column.name);
}
