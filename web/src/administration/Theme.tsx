import { useState } from "react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { refreshMe, useMe } from "../session/session";
import { Logo } from "../shell/Logo";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Facts, Field } from "../ui/Field";
import { Await } from "../ui/states";
import styles from "./administration.module.css";
import { TextField } from "./fields";
import { useSetting } from "./reads";
import { Section } from "./Section";

type View = Schema<"ThemeView">;

export function Theme() {
  const below =
    useMe().scope_kind === "tenant" ? "" : " Your tenants inherit what they do not set.";
  const theme = useSetting(["theme"], () => reply(api.GET("/pp/theme")));
  const [editing, setEditing] = useState<View>();
  const inherited = (own: unknown) => !own && <span className="muted">(inherited)</span>;
  return (
    <Section
      title="Theme"
      lead={`The name, colour and logo of the Workbench and of its sign-in page.${below}`}
      action={
        <Button kind="primary" disabled={!theme.data} onClick={() => setEditing(theme.data)}>
          Change the theme
        </Button>
      }
    >
      <Await query={theme} what="the theme">
        {({ name, accent, has_logo, appearance }) => (
          <div className={styles.summary}>
            <Facts
              rows={{
                Name: (
                  <span className="row">
                    {appearance.name} {inherited(name)}
                  </span>
                ),
                "Accent colour": (
                  <span className="row">
                    <i className={styles.swatch} />
                    {appearance.accent} {inherited(accent)}
                  </span>
                ),
                Logo: (
                  <span className="row">
                    <Logo appearance={appearance} height={40} /> {inherited(has_logo)}
                  </span>
                ),
              }}
            />
          </div>
        )}
      </Await>
      {editing && <ChangeTheme theme={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

const inBase64 = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });

function ChangeTheme({ theme, onClose }: { theme: View; onClose: () => void }) {
  const [name, setName] = useState(theme.name ?? "");
  const [accent, setAccent] = useState(theme.accent ?? "");
  const [file, setFile] = useState<File>();
  const [remove, setRemove] = useState(false);
  const save = useWrite(
    async () =>
      api.POST("/pp/theme", {
        headers: ifMatch(theme.version),
        body: {
          name: name.trim() || null,
          accent: accent || null,
          logo: file && (await inBase64(file)),
          remove_logo: remove && !file,
        },
      }),
    { onSuccess: () => refreshMe().then(onClose) },
  );
  return (
    <FormDialog
      title="Change the theme"
      action="Save"
      busy={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="Empty, to inherit it."
        maxLength={40}
        value={name}
        onChange={setName}
      />
      <div className={styles.colour}>
        <TextField
          label="Accent colour"
          hint="It is made darker or lighter where text would be hard to read."
          placeholder="#2f55c8"
          pattern="#[0-9a-fA-F]{6}"
          title="# and six hexadecimal digits"
          value={accent}
          onChange={setAccent}
        />
        <input
          type="color"
          aria-label="Pick the colour"
          value={/^#[\da-f]{6}$/i.test(accent) ? accent : "#2f55c8"}
          onChange={({ target }) => setAccent(target.value)}
        />
      </div>
      <Field label="Logo" hint="PNG, JPEG or WebP, up to 2 MB. It stands on light and on dark.">
        <input
          type="file"
          accept="image/png,image/jpeg,image/webp"
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      </Field>
      {theme.has_logo && !file && (
        <label className="row">
          <input type="checkbox" checked={remove} onChange={() => setRemove(!remove)} />
          Remove the present one
        </label>
      )}
    </FormDialog>
  );
}
