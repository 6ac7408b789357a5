import { useState } from "react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Dialog, DialogBody, FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Notice } from "../ui/Notice";

export type Webhook = Schema<"WebhookView">;

interface Props {
  onDone: (webhook: Webhook) => void;
  onClose: () => void;
}

const addressed = ({ webhook_id, version }: Webhook) => ({
  params: { path: { webhook_id } },
  headers: ifMatch(version),
});

export function WebhookForm({ webhook, onDone, onClose }: Props & { webhook?: Webhook }) {
  const [url, setUrl] = useState(webhook?.url ?? "");
  const [patterns, setPatterns] = useState(webhook?.types.join("\n") ?? "pp.notification.*");
  const types = patterns.split(/[\s,]+/).filter(Boolean);
  const save = useWrite(
    () =>
      reply(
        webhook
          ? api.POST("/pp/webhooks/{webhook_id}", { ...addressed(webhook), body: { types } })
          : api.POST("/pp/webhooks", { body: { url: url.trim(), types } }),
      ),
    { onSuccess: onDone },
  );
  return (
    <FormDialog
      title={webhook ? `Change ${webhook.webhook_id}` : "Add a webhook"}
      action={webhook ? "Save" : "Add"}
      busy={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Field label="Endpoint">
        <input
          type="url"
          required
          disabled={Boolean(webhook)}
          placeholder="https://"
          value={url}
          onChange={(event) => setUrl(event.target.value)}
        />
      </Field>
      <Field
        label="Types"
        hint="One a line; * stands for any text. pp.case.* gives the events of cases, and * gives every event and notification."
      >
        <textarea
          required
          spellCheck={false}
          value={patterns}
          onChange={(event) => setPatterns(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}

const DEEDS = {
  rotate: {
    title: "Replace the secret of",
    action: "Replace",
    effect: "The endpoint cannot verify any message until it has the new secret.",
  },
  remove: {
    title: "Remove",
    action: "Remove",
    effect: "Nothing more is sent to it. Its deliveries stay in the log.",
  },
};

export function Confirm(props: Props & { deed: keyof typeof DEEDS; webhook: Webhook }) {
  const { deed, webhook, onDone, onClose } = props;
  const { title, action, effect } = DEEDS[deed];
  const write = useWrite(
    () => reply(api.POST(`/pp/webhooks/{webhook_id}/${deed}`, addressed(webhook))),
    { onSuccess: onDone },
  );
  return (
    <FormDialog
      title={`${title} ${webhook.webhook_id}`}
      action={action}
      danger
      busy={write.isPending}
      error={write.error}
      onSubmit={() => write.mutate()}
      onClose={onClose}
    >
      <p>{effect}</p>
    </FormDialog>
  );
}

export function Secret({ webhook, onClose }: { webhook: Webhook; onClose: () => void }) {
  return (
    <Dialog title={`The secret of ${webhook.webhook_id}`} onClose={onClose}>
      <DialogBody>
        <Notice tone="amber">Copy it now: it is not shown again.</Notice>
        <Field label="Secret" hint="Any Standard Webhooks library verifies messages with it.">
          <input readOnly value={webhook.secret ?? ""} onFocus={(event) => event.target.select()} />
        </Field>
      </DialogBody>
    </Dialog>
  );
}
