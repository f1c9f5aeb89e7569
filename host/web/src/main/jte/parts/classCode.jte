@import dev.parlor.web.view.NamePage
@import dev.parlor.wording.Language
@param Language reader
@param NamePage page
<form action="/class" class="card narrow stack">
  @if(page.classFirst() && !page.byCard())<h1>${reader.words("players.who")}</h1>@endif
  @if(page.listedOnly() && !page.byCard())<p>${reader.words("players.listedOnly")}</p>@endif
  <input type="hidden" name="room" value="${page.room()}">
  <div class="field">
    <label for="class-code">${page.byCard() ? reader.words("web.card.orCode") : reader.words("web.class.code")}</label>
    <div class="code-box"><input id="class-code" class="code" name="code" value="${page.last().code()}" autocomplete="off" autocorrect="off" spellcheck="false" required autofocus="${(page.classFirst() && !page.byCard()) || !page.last().code().isEmpty()}"><button>${reader.words("web.join.go")}</button></div>
    @template.parts.refusal(page.last().codeRefusal(), "code-refusal")
  </div>
</form>
