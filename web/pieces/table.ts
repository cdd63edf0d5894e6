/** A table as Python sends and takes it: see `tables/document.py`. */
export interface TableDocument {
  names: string | null;
  objects: string[];
  columns: Column[];
}

export interface Column {
  name: string;
  role: "condition" | "decision" | "ignore";
  type: "auto" | "nominal" | "numeric";
  values: string[];
  /** `NA` or `*`, where it is a value of this column. */
  literal?: string[];
  /** Edited since it was read, so that a word among its numbers is asked about. */
  doubtful?: boolean;
}
