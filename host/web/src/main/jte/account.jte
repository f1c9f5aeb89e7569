@import dev.parlor.web.staff.SignInPages
@import dev.parlor.wording.Language
@param Language reader
@param SignInPages.AccountPage page
<div class="lead"><h1><bdi>${page.title(reader)}</bdi></h1>
  <form method="post" action="/staff/out" class="row"><button id="sign-out" class="primary">${reader.words("web.staff.signOut")}</button><button name="everywhere" formaction="/teacher/account">${reader.words("web.staff.signOutAll")}</button></form>
</div>
@if(!page.notice().isEmpty())<p class="warning" role="status">${page.notice()}</p>@endif
<form method="post" action="/teacher/account" class="card narrow stack">
  <h2>${reader.words("web.staff.change")}</h2>
  @template.parts.secret(reader, "password", false)
  @template.parts.secret(reader, "fresh", true)
  @template.parts.refusal(page.refusal())
  <p><button>${reader.words("web.save")}</button></p>
</form>
