import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { download } from "./download";
import { Failure } from "./Status";

interface Props {
  make: () => Promise<File>;
  children: ComponentChildren;
}

/** Downloads a file that takes a while to make, or says why it could not be made. */
export function SaveButton({ make, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const save = async () => {
    setBusy(true);
    setFailure("");
    try {
      download(await make());
    } catch (error) {
      setFailure((error as Error).message);
    }
    setBusy(false);
  };
  return (
    <>
      <Button icon="download" onPress={!busy && (() => void save())}>
        {children}
      </Button>
      <Failure message={failure} />
    </>
  );
}
