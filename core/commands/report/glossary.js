// Runs in the report. The table shows a page of the matching terms at a time, so 10,000 stay quick.
const PAGE = 100;
const terms = JSON.parse(document.querySelector("#terms").textContent);
const search = document.querySelector("input");
const body = document.querySelector("tbody");
const more = document.querySelector("button");

function element(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

function addRow({ name, tag, meaning, state, link }) {
  const row = body.insertRow();
  const anchor = element("a", { textContent: name, href: link, rel: "noreferrer" });
  row.insertCell().append(anchor, " ", element("small", { textContent: tag }));
  row.insertCell().textContent = meaning;
  row.insertCell().textContent = state;
}

function show(limit) {
  const words = search.value.toLowerCase().split(/\s+/);
  const found = terms.filter(({ name, tag, meaning, state }) => {
    const text = `${name} ${tag} ${meaning} ${state}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  body.replaceChildren();
  found.slice(0, limit).forEach(addRow);
  document.querySelector("output").textContent = `${body.rows.length} of ${found.length} shown`;
  more.hidden = found.length <= limit;
}

search.oninput = () => show(PAGE);
more.onclick = () => show(body.rows.length * 5);
show(PAGE);
