// Runs in the report. The table shows a page of the matching terms at a time, so 10,000 stay quick.
const terms = JSON.parse(document.querySelector("#terms").textContent);
const [search, body, more, tally] = ["input", "tbody", "button", "output"].map((name) => document.querySelector(name));
let limit = 100;

function show() {
  const words = search.value.toLowerCase().split(/\s+/);
  const found = terms.filter(({ cells }) => words.every((word) => cells.join(" ").toLowerCase().includes(word)));
  body.replaceChildren();
  for (const { cells: [name, ...rest], link } of found.slice(0, limit)) {
    const row = body.insertRow();
    row.insertCell().append(
      Object.assign(document.createElement("a"), { textContent: name, href: link, rel: "noreferrer" }),
    );
    for (const text of rest) row.insertCell().textContent = text;
  }
  tally.textContent = `${Math.min(limit, found.length)} of ${found.length} shown`;
  more.hidden = found.length <= limit;
}

search.oninput = () => {
  limit = 100;
  show();
};
more.onclick = () => {
  limit *= 5;
  show();
};
show();
