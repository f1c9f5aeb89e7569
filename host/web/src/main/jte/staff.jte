@import dev.parlor.web.view.StaffPage
@import dev.parlor.wording.Language
@param Language reader
@param StaffPage page
!{boolean invited = !page.invitation().isEmpty();}
<form id="sign-in" method="post" action="${invited ? "/staff/welcome" : "/staff"}" class="card narrow stack">
  <h1>${page.title(reader)}</h1>
  @if(invited)<input type="hidden" name="key" value="${page.invitation()}">@endif
  <div class="field"><label for="name">${reader.words("web.room.name")}</label><input id="name" name="name" value="${page.name()}" maxlength="60" autocomplete="username" autocapitalize="words" readonly="${invited}" required autofocus="${page.name().isEmpty()}"></div>
  @template.parts.secret(reader, "password", invited)
  @template.parts.refusal(page.refusal())
  <button class="primary large">${invited ? reader.words("web.save") : reader.words("web.staff.signIn")}</button>
  @if(!invited)<p class="quiet">${reader.words("web.staff.forgot")}</p>@endif
</form>
