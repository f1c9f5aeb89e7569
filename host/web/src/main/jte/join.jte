@import dev.parlor.wording.Language
@import dev.parlor.web.view.JoinPage
@param Language reader
@param JoinPage page
<section class="card narrow">
  <form method="post" action="/join" class="stack">
    @if(page.challenge().isPresent())
      <div class="titled">@template.parts.picture(reader, page.challenge().get())<h1>${page.title(reader)} <small>${page.challenge().get().title(reader)}</small></h1></div>
      <p>${page.offer(reader)}</p>
      <input type="hidden" name="code" value="${page.code()}">
      <button class="primary large">@template.parts.icon("play")${reader.words("web.home.play")}</button>
    @else
      <h1>${page.title(reader)}</h1>
      <div class="field">
        <label for="code">${reader.words("web.join.label")}</label>
        <input id="code" class="code" name="code" value="${page.code()}" autocomplete="off" autocorrect="off" spellcheck="false" required autofocus>
        @template.parts.refusal(page.refusal())
      </div>
      <button class="primary large">${reader.words("web.join.go")}</button>
    @endif
    <a class="button" href="/">${reader.words("web.allGames")}</a>
  </form>
</section>
