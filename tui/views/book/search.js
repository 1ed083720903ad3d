// The ranking of engine/core/rulebook/text_search.py, with FTS5's bm25 written out. `data` is `Index.portable()`.
function searcher(data) {
  const { weights } = data;
  const noise = new Set(data.noise);
  const synonyms = new Map(Object.entries(data.synonyms));
  const rewrite = (text, rules) => rules.reduce((so, [old, instead]) => so.replace(new RegExp(old, "g"), instead), text);
  const stem = word => (data.numbers.includes(word) ? String(data.numbers.indexOf(word)) : rewrite(word, data.endings));
  const split = text => text.split(" ").filter(Boolean);
  const wholes = table(data.wholes.map(columns => columns.map(split)), weights.columns);
  const lines = table(data.lines.map(([, line]) => [split(line)]), [1]);
  const known = [...new Set(data.wholes.flatMap(columns => columns.flatMap(split)))].sort();

  // For a phrase, the score of each row that has it.
  function table(rows, columnWeights) {
    const lengths = rows.map(row => row.reduce((sum, column) => sum + column.length, 0));
    const usual = lengths.reduce((sum, length) => sum + length, 0) / rows.length;
    return phrase => {
      const words = split(phrase);
      const times = column => column.filter((_, at) => words.every((word, n) => column[at + n] === word)).length;
      const weight = row => row.reduce((sum, column, n) => sum + times(column) * columnWeights[n], 0);
      const found = words.length ? rows.map((row, n) => [n, weight(row)]).filter(([, f]) => f > 0) : [];
      const rarity = Math.max(Math.log((rows.length - found.length + 0.5) / (found.length + 0.5)), 1e-6);
      return found.map(([n, f]) => [n, (rarity * f * 2.2) / (f + 1.2 * (0.25 + (0.75 * lengths[n]) / usual))]);
    };
  }

  function slips(a, b) {
    const d = [...a, ""].map((_, i) => [...b, ""].map((_, j) => i + j));
    for (let i = 1; i <= a.length; i++)
      for (let j = 1; j <= b.length; j++) {
        d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + (a[i - 1] !== b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
      }
    return d[a.length][b.length];
  }

  function meanings(typed) {
    if (known.includes(typed) || synonyms.has(typed) || typed.length < 3 || /^\d+$/.test(typed))
      return new Map([...(synonyms.get(typed) ?? []).map(word => [word, weights.synonym]), [typed, 1]]);
    const alike = known.filter(word => word[0] === typed[0]);
    const fewest = Math.min((typed.length > 3) + (typed.length > 6), ...alike.map(word => slips(typed, word)));
    const meant = alike.filter(word => slips(typed, word) === fewest || word.startsWith(typed));
    return new Map(meant.map(word => [word, weights.slip]));
  }

  function termsOf(query) {
    const plain = query.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("\u2019", "'");
    const found = rewrite(plain, data.contractions).replaceAll("favour", "favor").match(/[\p{L}\p{N}]+/gu) ?? [];
    const words = found.slice(0, data.longest);
    const stems = words.map(stem);
    const terms = new Map();
    words.forEach((word, at) => {
      for (let end = at + 2; end <= Math.min(at + 4, words.length); end++) {
        const phrase = stems.slice(at, end).join(" ");
        if (synonyms.has(phrase)) terms.set(phrase, new Map(synonyms.get(phrase).map(each => [each, weights.synonym])));
      }
      if (!noise.has(word)) terms.set(stems[at], meanings(stems[at]));
    });
    const kept = stems.filter((_, at) => !noise.has(words[at]));
    const pairs = new Set(kept.slice(1).map((each, at) => kept[at] + " " + each));
    return [...terms.values(), ...[...pairs].map(pair => new Map([[pair, weights.pair]]))];
  }

  function sums(scores, terms) {
    const totals = new Map();
    for (const term of terms) {
      const best = new Map();
      for (const [phrase, trust] of term)
        for (const [row, score] of scores(phrase)) best.set(row, Math.max(best.get(row) ?? 0, trust * score));
      for (const [row, score] of best) totals.set(row, [...(totals.get(row) ?? []), score]);
    }
    const covered = each => each.reduce((sum, score) => sum + score) * (each.length / terms.length) ** weights.coverage;
    return [...totals].map(([row, each]) => [row, covered(each)]);
  }

  // The keys that match, best first.
  return query => {
    const terms = termsOf(query);
    const best = new Map();
    for (const [row, score] of sums(lines, terms)) best.set(data.lines[row][0], Math.max(best.get(data.lines[row][0]) ?? 0, score));
    const scored = sums(wholes, terms).map(([n, score]) => [n, (score + weights.best_line * (best.get(n) ?? 0)) * data.priors[n]]);
    scored.sort((one, other) => other[1] - one[1] || one[0] - other[0]);
    return scored.filter(([, score]) => score > weights.weakest * scored[0][1]).map(([n]) => data.keys[n]);
  };
}
