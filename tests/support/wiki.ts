export const NOTES = {
  "auth/jwt-refresh-tokens": [
    "JWT refresh tokens",
    "Rotate the refresh token on every use, and revoke the family on reuse.",
  ],
  "postgres-pool": [
    "Postgres connection pool exhaustion",
    "Workers leak connections. Put pgbouncer in front, in transaction mode.",
  ],
  "docker-cache": [
    "Keeping the Docker layer cache warm",
    "Copy the lockfile before the sources, so the install layer is reused.",
  ],
  "fus-orar": ["Fusul orar în rapoarte", "Rapoartele zilnice se calculează în ora României, nu în UTC."],
  "zhengshu": ["证书续期", "证书过期前三十天自动续期，续期后需要重启网关。"],
};

export const page = (title, body, more = "") => `---\ntitle: ${JSON.stringify(title)}\n${more}---\n\n${body}\n`;
export const put = (home, slug, text, env) => home.ok(["wiki", "put", slug], { input: text, env });
export const pageFile = (home, slug) => `${home.data}/wiki/pages/${slug}.md`;
export const found = async (home, ...query) => (await home.json("wiki", "search", ...query)).map(({ slug }) => slug);

/** The pages that a prompt is given, in a session of its own. */
export async function offered(home, prompt, session = crypto.randomUUID()) {
  return [...(await home.prompt(prompt, session)).context.matchAll(/\[\[(.*?)\]\]/g)].map((match) => match[1]);
}

export async function withNotes(home) {
  for (const [slug, [title, body]] of Object.entries(NOTES)) home.write(pageFile(home, slug), page(title, body));
  await home.start();
}
