import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui";

export interface Upload {
  name: string;
  /** The file's bytes in base64, so that Python can work out their encoding. */
  data: string;
}

// Jupyter closes the connection on a message over 10 MiB, and base64 adds a third.
const LARGEST_UPLOAD = 7_000_000;

function read(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_UPLOAD) {
      return reject(
        `${file.name} is over 7 MB, too large to upload. Put it in the notebook's folder instead.`,
      );
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(`${file.name} could not be read.`);
    reader.readAsDataURL(file);
  });
}

interface Props {
  accept: string;
  size?: "small";
  "aria-pressed"?: boolean;
  onFile(upload: Upload): void;
  onError(message: string): void;
  children: ComponentChildren;
}

export function UploadButton({ accept, onFile, onError, children, ...look }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) read(file).then(onFile, onError);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
