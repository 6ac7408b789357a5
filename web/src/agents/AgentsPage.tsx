import { useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { api, reply, type Schema } from "../api/client";
import { fieldName } from "../review/wording";
import { Badge } from "../ui/Badge";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { number, words } from "../ui/words";
import styles from "./agents.module.css";

const FATES = ["undecided", "accepted", "modified", "rejected"] as const;

export function AgentsPage() {
  const query = useQuery({
    queryKey: ["board", "agents"],
    queryFn: () => reply(api.GET("/pp/agents")),
  });
  return (
    <div className={styles.page}>
      <div className="stack">
        <header>
          <h1>Agents</h1>
          <p className="muted">
            ZARA’s agents propose, and people decide. The counts are of this scope’s proposals.
          </p>
        </header>
        <Await query={query} what="the agents">
          {({ agents, language_model }) => (
            <>
              <LanguageModel model={language_model} />
              <ul className={styles.agents}>
                {agents.map((one) => (
                  <Agent key={one.agent} {...one} />
                ))}
              </ul>
            </>
          )}
        </Await>
      </div>
    </div>
  );
}

function LanguageModel({ model }: { model: Schema<"ModelView"> | null }) {
  if (!model)
    return (
      <Notice tone="grey">
        No language model is set up, so the agents work by rules and local models. An administrator
        can add one with <code>PERGAMUM_LLM_URL</code> and <code>PERGAMUM_LLM_MODEL</code>.
      </Notice>
    );
  return (
    <Notice>
      <strong>{model.model}</strong> at {model.destination} adds proposals to a case that has the
      right to external processing and two approvals. It has used {number(model.tokens_today)} of{" "}
      {number(model.tokens_per_day)} tokens in the last 24 hours.
    </Notice>
  );
}

function Agent({ name, purpose, fields, profiles, proposals }: Schema<"AgentView">) {
  return (
    <li>
      <article aria-label={name}>
        <div className={styles.remit}>
          <h2>{name}</h2>
          <p>{purpose}</p>
          <p className="muted small">Proposes: {fields.map(fieldName).join(" · ")}</p>
        </div>
        <div className={styles.profiles}>
          {profiles.map((one) => (
            <Profile key={one.name} {...one} />
          ))}
        </div>
        <dl className={styles.tally}>
          {FATES.map((fate) => (
            <div key={fate}>
              <dt>{words(fate)}</dt>
              <dd className={proposals[fate] ? undefined : "muted"}>
                {number(proposals[fate] ?? 0)}
              </dd>
            </div>
          ))}
        </dl>
      </article>
    </li>
  );
}

function Profile({
  name,
  version,
  model,
  instructions,
  limitations,
  in_use,
}: Schema<"AgentProfileView">) {
  return (
    <details>
      <summary>
        {name} <span className="muted">{version}</span>{" "}
        {instructions ? (
          <Badge tone={in_use ? "purple" : "grey"} icon={Sparkles} proposed={!in_use}>
            {in_use ? "Language model" : "Needs a model"}
          </Badge>
        ) : (
          <Badge>{model === "rules" ? "Rules" : model}</Badge>
        )}
      </summary>
      <p>{limitations}</p>
      {instructions && <pre>{instructions}</pre>}
    </details>
  );
}
