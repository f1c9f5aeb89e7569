@import dev.parlor.wording.Language
@param Language reader
@param String room
@param String words = ""
@param String refusal = ""
<form id="card" method="post" action="/card" class="card narrow stack">
  <h1>${reader.words("players.who")}</h1>
  <input type="hidden" name="room" value="${room}">
  <div class="field">
    <label for="key">${reader.words("web.card.words")}</label>
    <input id="key" name="key" value="${words}" lang="en" maxlength="100" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" required>
    @template.parts.refusal(refusal, "card-refusal")
  </div>
  <button class="primary large">${reader.words("web.name.go")}</button>
</form>
