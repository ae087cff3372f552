import { useRef, useState } from "preact/hooks";
import { Button } from "../ui";
import type { RulesLink } from "./link";
import type { RulesForm } from "./types";

export interface Report {
  kind: "good" | "error";
  text: string;
}

interface Props {
  form: RulesForm;
  link: RulesLink;
  largest: number;
  onLoad: (form: RulesForm) => void;
  onReport: (report: Report) => void;
}

function download(name: string, text: string) {
  const anchor = document.createElement("a");
  anchor.href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
  anchor.download = name;
  anchor.click();
}

/** Python gets the very bytes, and works out their encoding. */
async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function FileButtons({ form, link, largest, onLoad, onReport }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState<"save" | "load" | null>(null);
  const save = async () => {
    setBusy("save");
    const { text, error = "" } = await link({ do: "save", form });
    setBusy(null);
    if (text === undefined) return onReport({ kind: "error", text: `Nothing was saved. ${error}` });
    const name = `${form.preset}-rules.toml`;
    download(name, text);
    onReport({ kind: "good", text: `Your browser is saving ${name}.` });
  };
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setBusy("load");
    // One byte too many is enough for Python to refuse the file, and a film never crosses the wire.
    const answer = await base64Of(file.slice(0, largest + 1)).then(
      (base64) => link({ do: "load", name: file.name, base64 }),
      () => ({ form: undefined, error: `${file.name} could not be read.` }),
    );
    input.value = "";
    setBusy(null);
    if (!answer.form) return onReport({ kind: "error", text: `${answer.error}\nYour rules are unchanged.` });
    onLoad(answer.form);
    onReport({ kind: "good", text: `Loaded ${file.name}.` });
  };
  return (
    <div class="mw-rules-files">
      <Button size="small" aria-label="Save rules" busy={busy === "save"} onClick={save}>
        Save
      </Button>
      <Button
        size="small"
        aria-label="Load rules"
        busy={busy === "load"}
        onClick={() => picker.current?.click()}
      >
        Load
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".toml,.txt"
        hidden
        onChange={(event) => load(event.currentTarget)}
      />
    </div>
  );
}
