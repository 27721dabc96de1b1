import type { RulesReply } from "@quiniela/api";
import { Refusal, type RuleFile, ruleFileName } from "@quiniela/domain";
import { queryParam } from "../platform/read-body";
import { hashOf, replyJson, replyVersioned } from "../platform/reply";
import { installedRules, readRuleModule } from "./installed-rules";

export function getRules(event: RequestEvent): void {
  function listed(file: RuleFile): RulesReply["rules"][number] {
    // Another pool, or a restored one, may have other code under the same name at the same address.
    const hash = hashOf(readRuleModule(event.app, file));
    return {
      rule: file.rule,
      version: file.version,
      url: `/api/quiniela/rules/${ruleFileName(file)}?hash=${hash}`,
    };
  }
  const files = installedRules(event.app);
  replyJson(event, {
    rules: files.filter(({ isTieBreak }) => !isTieBreak).map(listed),
    tieBreaks: files.filter(({ isTieBreak }) => isTieBreak).map(listed),
  } satisfies RulesReply);
}

/** A browser cannot sign an `import()`, so the hash that members are told stands in for a sign-in. */
export function getRuleModule(event: RequestEvent): void {
  const name = event.request.pathValue("file");
  const reference = installedRules(event.app).find((installed) => ruleFileName(installed) === name);
  const text = reference && readRuleModule(event.app, reference);
  const version = queryParam(event, "hash");
  if (!text || hashOf(text) !== version) throw new Refusal("not_found");
  replyVersioned(
    event,
    { version, text },
    { type: "text/javascript; charset=utf-8", requestedVersion: version },
  );
}
