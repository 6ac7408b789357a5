import { useQuery } from "@tanstack/react-query";
import { Ellipsis, Plus, Webhook as WebhookIcon } from "lucide-react";
import { useState } from "react";
import { Section, Table } from "../administration/Section";
import { api, everyItem, ifMatch } from "../api/client";
import { useWrite } from "../api/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { Await, Empty } from "../ui/states";
import { toast, toastError } from "../ui/toasts";
import { words } from "../ui/words";
import { Deliveries } from "./Deliveries";
import styles from "./notifications.module.css";
import { Confirm, Secret, WebhookForm, type Webhook } from "./WebhookDialogs";

type Step =
  { name: "edit"; webhook?: Webhook } | { name: "rotate" | "remove" | "secret"; webhook: Webhook };

export function Webhooks() {
  const [step, setStep] = useState<Step | null>(null);
  const webhooks = useQuery({
    queryKey: ["board", "webhooks"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/webhooks", { params: { query: { cursor } } })),
  });
  const close = () => setStep(null);
  const done = (webhook: Webhook) => setStep(webhook.secret ? { name: "secret", webhook } : null);
  return (
    <>
      <Section
        title="Webhooks"
        lead="Notifications and events are posted to your systems as signed CloudEvents. They hold ids and links, and nothing from a source."
        action={
          <Button kind="primary" icon={Plus} onClick={() => setStep({ name: "edit" })}>
            Add a webhook
          </Button>
        }
      >
        <Await query={webhooks} what="the webhooks">
          {(rows) =>
            rows.length ? (
              <Table columns={["Webhook", "Endpoint", "Types", "Status", ""]}>
                {rows.map((one) => (
                  <Row key={one.webhook_id} webhook={one} open={setStep} />
                ))}
              </Table>
            ) : (
              <Empty icon={WebhookIcon} title="No webhooks" />
            )
          }
        </Await>
      </Section>
      <Deliveries />
      {step?.name === "edit" && <WebhookForm {...step} onDone={done} onClose={close} />}
      {(step?.name === "rotate" || step?.name === "remove") && (
        <Confirm deed={step.name} webhook={step.webhook} onDone={done} onClose={close} />
      )}
      {step?.name === "secret" && <Secret webhook={step.webhook} onClose={close} />}
    </>
  );
}

function Row({ webhook, open }: { webhook: Webhook; open: (step: Step) => void }) {
  const { webhook_id, url, types, status, version } = webhook;
  const [params, active] = [{ path: { webhook_id } }, status === "active"];
  const test = useWrite(() => api.POST("/pp/webhooks/{webhook_id}/test", { params }), {
    onSuccess: () => toast("A test message is on its way."),
    onError: toastError,
  });
  const toggle = useWrite(
    () =>
      api.POST("/pp/webhooks/{webhook_id}", {
        params,
        body: { paused: active },
        headers: ifMatch(version),
      }),
    { onError: toastError },
  );
  return (
    <tr>
      <th scope="row" className={styles.whole}>
        {webhook_id}
      </th>
      <td className={styles.url}>{url}</td>
      <td>
        <code>{types.join(", ")}</code>
      </td>
      <td>
        <Badge tone={active ? "green" : "grey"}>{words(status)}</Badge>
      </td>
      <td>
        <Menu
          items={[
            { label: "Send a test", disabled: !active, run: () => test.mutate() },
            { label: "Change the types", run: () => open({ name: "edit", webhook }) },
            { label: active ? "Pause" : "Resume", run: () => toggle.mutate() },
            { label: "Replace the secret", run: () => open({ name: "rotate", webhook }) },
            {
              label: "Remove",
              danger: true,
              apart: true,
              run: () => open({ name: "remove", webhook }),
            },
          ]}
        >
          <Button kind="quiet" small icon={Ellipsis} label={`Actions for ${webhook_id}`} />
        </Menu>
      </td>
    </tr>
  );
}
