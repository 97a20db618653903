import assert from "node:assert/strict";
import { holdsSecret, withoutSecrets } from "../../core/text/secrets.ts";

Deno.test("credentials are caught, in prose, notes, commands and settings", () => {
  const secrets = [
    "the password is swordfish",
    "Router admin password: sunshine",
    "- **Wi-Fi password:** `correct horse`",
    "log in as admin with the password sunshine",
    "the password for the staging db is swordfish.",
    "Password:\n\nswordfish",
    "| Host | Password |\n|---|---|\n| nas | swordfish |",
    "use sunshine as the admin password",
    "remember that sunshine is the admin password",
    "dragon is the password for the staging db",
    '"open sesame" is the passphrase',
    "4821 is my PIN",
    "sunshine e parola de admin",
    "the wireless key is marmalade",
    "the jwt secret is keyboardcat",
    "login admin / sunshine",
    "login bob / sunshine",
    "log in to grafana as admin/sunshine",
    "staging creds admin:sunshine",
    "the test account is bob@example.com / sunshine",
    "ssh in as root with sunshine",
    "username admin password sunshine",
    "the admin pass is sunshine",
    "my password's tiger",
    "password for root - sunshine",
    "the password has been changed to sunshine",
    "we use sunshine for the db password",
    "db creds are root:toor",
    "the login is admin / sunshine",
    "user bob and password dragon",
    "Router admin password: correct horse battery",
    "password: my dog rex",
    "| user | pass |\n|--|--|\n| admin | Qw3rty99x |",
    "Token for staging:\n\n```\nabcDEF1234567890ghiJKL1234567890\n```",
    "Password for the NAS:\nhunter2x",
    "the PIN is 4821",
    "password: butterfly",
    "the wifi password is 123abc",
    "user bob pass hunter22",
    "the door code is 7302",
    "rotate the SMTP password (currently Ferns&Gravel206)",
    "DB_PASS=s3cr3tval",
    "mysql -u root -pS3cretPw99",
    "Hunter2024! is the admin password",
    "the pw is letmein99",
    "curl -u admin:s3cr3t",
    "postgres://me:hunter22@db",
    "parola este abc12345",
    "API_KEY=abcd1234",
    `sk-ant-${"a1".repeat(8)}`,
    `ghp_${"a".repeat(36)}`,
    `AKIA${"A7".repeat(8)}`,
    "log in with admin / hunter22",
    "use 9f8a7c6e5d4b3a2f1e0d9c8b",
  ];
  assert.deepEqual(secrets.filter((text) => !holdsSecret(text)), []);
});

Deno.test("talk about credentials, versions and digests is left alone", () => {
  const talk = [
    "we pin node20",
    "password: never log it",
    "the second argument is the password",
    "keychain is the password store",
    "use bcrypt for the admin password",
    "never commit the root password anywhere",
    "the password's length is 12",
    "the password is set to expire after 90 days",
    "the login / signup pages share a layout",
    "log in with Google/GitHub",
    "login redirects to admin/dashboard",
    "the network code is async",
    "the api key is global",
    "the secret is simplicity",
    "| suite | pass |\n|--|--|\n| unit | true |",
    "validate the email and password fields",
    "rate-limit the login and password endpoints",
    "use password hashing",
    "pin to majors: react and vite",
    "CI must pass ubuntu24 too",
    "the secret store is us-east-1",
    "the token limit is 200k",
    "the password is usually kept in 1Password",
    "the password isn't case-sensitive",
    "pwd is shown in the prompt",
    "we pin python3.12 and react18",
    "the API key is in .env",
    "the password reset page is public",
    "log in with the password manager",
    "the password is never logged",
    "password: string",
    "password = params[:password]",
    "postgres://me:$PASSWORD@db",
    "our login page is at /auth/v2login",
    "tests must pass before a merge",
    "run docker with -u 1000:1000",
    "passwords are hashed with argon2",
    "the token algorithm is RS256",
    "the token is read from $GH_TOKEN",
    "tokens expire after 15 minutes",
    "use the task-management-service queue",
    "set npm_config_registry first",
    "pin the action to 8f4b7f84864484a7bf31766abe9204da3cbe65b3",
  ];
  assert.deepEqual(talk.filter(holdsSecret), []);
});

Deno.test("a credential is left out of a text, and the rest stays", () => {
  const key = "-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----";
  assert.equal(
    withoutSecrets(`# Router\nRouter admin password: sunshine\n${key}\nIt is in the hall.`),
    "# Router\n[credential left out]\n[credential left out]\nIt is in the hall.",
  );
});

Deno.test("no large text stalls the screen, or hides a credential at its end", () => {
  for (const piece of ["a", "password ", "token is ", "eyJ", "sk-", " ", "://", "login ", "|", "\n", "/a"]) {
    assert.ok(holdsSecret(`${piece.repeat(50_000)} password: swordfish`), piece);
  }
});
