import { useState } from "react";
import { api, ifMatch, reply, send, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { RoleNeeded } from "../session/RoleNeeded";
import { useSession } from "../session/session";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { toast } from "../ui/toasts";
import { count } from "../ui/words";

type Registry = Schema<"RegistrySummary">;

function useKeeper() {
  const { holds } = useSession();
  const isKeeper = holds("regulatory_architect") || holds("platform_administrator");
  const notice = !isKeeper && (
    <RoleNeeded role="regulatory_architect">It takes a regulatory architect.</RoleNeeded>
  );
  return { disabled: !isKeeper, notice };
}

const nameOf = (file: File) =>
  file.name
    .toLowerCase()
    .replace(/\.[^.]*$/, "")
    .replace(/[^a-z0-9._]+/g, "-")
    .replace(/^[-._]+|[-._]+$/g, "")
    .slice(0, 100);

interface LoadProps {
  /** The registry that gets a new version. Without it, a new one is made. */
  last?: Registry;
  onLoaded?: (name: string) => void;
  onClose: () => void;
}

export function LoadDialog({ last, onLoaded, onClose }: LoadProps) {
  const { disabled, notice } = useKeeper();
  const [seen] = useState(last);
  const [file, setFile] = useState<File>();
  const [typed, setName] = useState<string>();
  const [source, setSource] = useState("");
  const name = typed ?? (file ? nameOf(file) : "");
  const write = useWrite(
    async (chosen: File) => {
      const body = new FormData();
      body.set("file", chosen);
      const query = new URLSearchParams({
        ...(!seen && { name }),
        ...(source.trim() && { source }),
      });
      const url = `/pp/registries${seen ? `/${seen.name}/versions` : ""}?${query}`;
      const headers = seen ? ifMatch(seen.version) : {};
      return (await (
        await send(new Request(url, { method: "POST", body, headers }))
      ).json()) as Registry;
    },
    {
      onSuccess: (made) => {
        const isSame = made.version === seen?.version;
        toast(
          isSame ? "Nothing has changed." : `${count(made.entries, "entry", "entries")} loaded.`,
        );
        onLoaded?.(made.name);
        onClose();
      },
    },
  );
  return (
    <FormDialog
      title={seen ? `A new version of ${seen.name}` : "Load a registry"}
      action="Load"
      disabled={disabled}
      busy={write.isPending}
      error={write.error}
      onSubmit={() => file && write.mutate(file)}
      onClose={onClose}
    >
      {notice}
      <Field label="File" hint="YAML, CSV or XLSX, with an id and the citations of each entry.">
        <input
          type="file"
          required
          accept=".yaml,.yml,.json,.csv,.tsv,.txt,.xlsx,.xlsm"
          onChange={(event) => setFile(event.target.files?.[0])}
        />
      </Field>
      {!seen && (
        <Field label="Name" hint="Lower-case letters, digits, dots and dashes.">
          <input
            required
            pattern="[a-z0-9][a-z0-9._\-]{0,99}"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
      )}
      <Field
        label="Source (optional)"
        hint="The document that is meant where a citation names none."
      >
        <input maxLength={500} value={source} onChange={({ target }) => setSource(target.value)} />
      </Field>
    </FormDialog>
  );
}

interface BindProps {
  registry: Registry;
  cited: Schema<"CitedSource">;
  onClose: () => void;
}

export function BindDialog({ registry, cited, onClose }: BindProps) {
  const { disabled, notice } = useKeeper();
  const [{ name, version }] = useState(registry);
  const [document, setDocument] = useState(cited.bound_to ?? "");
  const body = { source: cited.source, document: document.trim() || null };
  const write = useWrite(
    () =>
      reply(
        api.POST("/pp/registries/{name}/bind", {
          params: { path: { name } },
          headers: ifMatch(version),
          body,
        }),
      ),
    { onSuccess: onClose },
  );
  return (
    <FormDialog
      title={`Which document is “${cited.source}”?`}
      action="Bind"
      disabled={disabled}
      busy={write.isPending}
      error={write.error}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      {notice}
      <Field
        label="Document"
        hint="Its id, such as PP-KD-000001, or the first words of its title. Left empty, the name is matched with titles."
      >
        <input
          maxLength={500}
          value={document}
          onChange={({ target }) => setDocument(target.value)}
        />
      </Field>
    </FormDialog>
  );
}

export function RetireDialog({ registry, onClose }: { registry: Registry; onClose: () => void }) {
  const { disabled, notice } = useKeeper();
  const [{ name, version }] = useState(registry);
  const call = { params: { path: { name } }, headers: ifMatch(version) };
  const write = useWrite(() => reply(api.POST("/pp/registries/{name}/retire", call)), {
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={`Retire ${name}`}
      action="Retire"
      danger
      disabled={disabled}
      busy={write.isPending}
      error={write.error}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      {notice}
      <p>Later comparisons leave it out. Its versions stay, and a new one brings it back.</p>
    </FormDialog>
  );
}
