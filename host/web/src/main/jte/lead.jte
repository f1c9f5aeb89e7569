@import dev.parlor.web.staff.SignInPages
@import dev.parlor.wording.Language
@param Language reader
@param SignInPages.LeadPage page
<form method="post" action="/lead" class="card narrow stack">
  <h1>${page.title(reader)}</h1>
  <div class="field">
    <label for="code">${reader.words("web.lead.code")}</label>
    <div class="code-box"><input id="code" class="code" name="code" autocomplete="off" autocorrect="off" spellcheck="false" required autofocus><button>${reader.words("web.join.go")}</button></div>
    @template.parts.refusal(page.refusal())
  </div>
</form>
