import { lazy, type ComponentType } from "react";
import type { Schema } from "../api/client";
import type { Privilege } from "../session/session";

export const GROUPS = ["Access", "Organisation", "Governance", "Your account"] as const;

interface Entry {
  /** As in `/administration?section=people`. */
  name: string;
  title: string;
  group: (typeof GROUPS)[number];
  /** Any one of them will do. Without one, everyone sees it. */
  privilege?: Privilege | Privilege[];
  /** The kinds of scope that have it, if not all do. */
  scopes?: Schema<"ScopeKind">[];
  Section: ComponentType;
}

export const SECTIONS: Entry[] = [
  {
    name: "people",
    title: "People and services",
    group: "Access",
    privilege: "administer",
    Section: lazy(async () => ({ default: (await import("./People")).People })),
  },
  {
    name: "tokens",
    title: "Tokens and sessions",
    group: "Access",
    privilege: "administer",
    Section: lazy(async () => ({ default: (await import("./Tokens")).Tokens })),
  },
  {
    name: "sso",
    title: "Single sign-on",
    group: "Access",
    privilege: "administer",
    Section: lazy(async () => ({ default: (await import("./SingleSignOn")).SingleSignOn })),
  },
  {
    name: "permissions",
    title: "Roles and permissions",
    group: "Access",
    Section: lazy(async () => ({ default: (await import("./Permissions")).Permissions })),
  },
  {
    name: "scopes",
    title: "Tenants",
    group: "Organisation",
    privilege: "administer",
    scopes: ["operator", "global"],
    Section: lazy(async () => ({ default: (await import("./Scopes")).Scopes })),
  },
  {
    name: "theme",
    title: "Theme",
    group: "Organisation",
    privilege: "administer",
    Section: lazy(async () => ({ default: (await import("./Theme")).Theme })),
  },
  {
    name: "your-tokens",
    title: "Your tokens",
    group: "Your account",
    Section: lazy(async () => ({ default: (await import("./Tokens")).YourTokens })),
  },
  {
    name: "publishers",
    title: "Publisher Profiles",
    group: "Governance",
    privilege: "keep_publishers",
    Section: lazy(async () => ({ default: (await import("../rights/Publishers")).Publishers })),
  },
  {
    name: "repositories",
    title: "Approved repositories",
    group: "Governance",
    privilege: "keep_publishers",
    Section: lazy(async () => ({ default: (await import("../rights/Repositories")).Repositories })),
  },
  {
    name: "retention",
    title: "Retention and region",
    group: "Governance",
    privilege: "retain",
    Section: lazy(async () => ({ default: (await import("../retention/Retention")).Retention })),
  },
  {
    name: "holds",
    title: "Legal holds",
    group: "Governance",
    privilege: ["hold", "retain"],
    Section: lazy(async () => ({ default: (await import("../retention/Holds")).Holds })),
  },
  {
    name: "competences",
    title: "Competences",
    group: "Access",
    Section: lazy(async () => ({ default: (await import("../task/Competences")).Competences })),
  },
  {
    name: "exceptions",
    title: "Gate exceptions",
    group: "Governance",
    privilege: "validate",
    Section: lazy(async () => ({ default: (await import("../task/Exceptions")).Exceptions })),
  },
  {
    name: "webhooks",
    title: "Webhooks and deliveries",
    group: "Organisation",
    privilege: "administer",
    Section: lazy(async () => ({ default: (await import("../notifications/Webhooks")).Webhooks })),
  },
  {
    name: "watches",
    title: "Watched sources",
    group: "Governance",
    privilege: "view_source",
    Section: lazy(async () => ({ default: (await import("../watches/Watches")).Watches })),
  },
  {
    name: "notifications",
    title: "Notifications",
    group: "Your account",
    Section: lazy(async () => ({
      default: (await import("../notifications/MailPreferences")).MailPreferences,
    })),
  },
  {
    name: "checkpoints",
    title: "Audit trail",
    group: "Governance",
    privilege: "audit",
    Section: lazy(async () => ({ default: (await import("../history/Checkpoints")).Checkpoints })),
  },
];
