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
}
