import { api, authorisation, idempotencyKey, ifMatch, reply, type Schema } from "../api/client";
import { Refusal } from "../api/refusal";
import { about } from "./cards";

/** A file, or the URL of one. */
export type Source = File | string;

export interface Transfer {
  signal?: AbortSignal;
  /** Is given the share that has been sent, from 0 to 1. */
  onProgress: (share: number) => void;
}

type Target = Pick<Schema<"CaseView">, "case_id" | "version">;

export const isUrl = (text: string): boolean => /^https?:\/\/\S+$/.test(text);

export function size(bytes: number): string {
  const [unit, scale] = bytes < 2 ** 20 ? ["KB", 2 ** 10] : ["MB", 2 ** 20];
  return `${Math.ceil(bytes / scale).toLocaleString("en")} ${unit}`;
}

/** Refuses here what the server would refuse only after a case was opened for it. */
export async function checkFile(file: File): Promise<void> {
  const limit = (await reply(api.GET("/pp/limits"))).max_upload_bytes;
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error("It cannot be read. If it is a folder, choose the files inside it.");
    });
  if (!file.size) throw new Error("The file is empty.");
  if (file.size > limit) throw new Error(`The file is over the limit of ${size(limit)}.`);
}

/** By XMLHttpRequest, since `fetch` does not tell how much it has sent. */
function upload(target: Target, file: File, { signal, onProgress }: Transfer): Promise<void> {
  const request = new XMLHttpRequest();
  const form = new FormData();
  form.set("file", file);
  request.open("POST", `/pp/ingest-cases/${target.case_id}/artifacts`);
  request.responseType = "json";
  const headers = { ...authorisation(), ...ifMatch(target.version) };
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  request.setRequestHeader("Idempotency-Key", idempotencyKey());
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => request.abort());
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      if (request.status === 201) resolve();
      else if (request.status) reject(new Refusal(request.status, request.response ?? {}));
      else reject(new Error("The upload was interrupted. Check your connection, then try again."));
    };
    request.send(form);
  });
}

/** Gives a case its source. A URL is the one that the case was opened with. */
export async function capture(target: Target, source: Source, transfer: Transfer): Promise<void> {
  if (source instanceof File) return upload(target, source, transfer);
  const call = { params: about(target.case_id), headers: ifMatch(target.version) };
  await api.POST("/pp/ingest-cases/{case_id}/fetch", call);
}

/** Opens a case for the source and gives its id. A source that fails leaves no open case. */
export async function submit(source: Source, terms: Schema<"OpenCase">, transfer: Transfer) {
  if (source instanceof File) await checkFile(source);
  const body = source instanceof File ? terms : { ...terms, source_url: source };
  const opened = await reply(api.POST("/pp/ingest-cases", { body }));
  try {
    await capture(opened, source, transfer);
    return opened.case_id;
  } catch (error) {
    const reason = transfer.signal?.aborted ? "The upload was stopped." : (error as Error).message;
    const call = { params: about(opened.case_id), headers: ifMatch(opened.version) };
    // If this fails too, the case stays on the board, where it can be given its source.
    await api
      .POST("/pp/ingest-cases/{case_id}/cancel", { ...call, body: { reason } })
      .catch(() => undefined);
    throw error;
  }
}
