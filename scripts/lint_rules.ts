// One idea a statement: lint rules that Deno lacks.

function forbid(selectors: string[], message: string): Deno.lint.Rule {
  return {
    create: (context) =>
      Object.fromEntries(
        selectors.map((selector) => [selector, (node: Deno.lint.Node) => context.report({ node, message })]),
      ),
  };
}

const plugin: Deno.lint.Plugin = {
  name: "plain",
  rules: {
    "no-comma": forbid(["SequenceExpression"], "Write two statements, not a comma."),
    "no-logic-as-flow": forbid(
      [
        "ExpressionStatement > LogicalExpression",
        "ExpressionStatement > ConditionalExpression",
        "LogicalExpression > AwaitExpression",
      ],
      "Use `if` to decide whether something is done.",
    ),
    "no-inner-assignment": forbid(
      [":not(ExpressionStatement, ForStatement) > AssignmentExpression"],
      "Give the assignment a statement of its own.",
    ),
    "no-late-state": forbid(["VariableDeclarator[definite=true]"], "Give the variable its value where it is declared."),
  },
};

export default plugin;
