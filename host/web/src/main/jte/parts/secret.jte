@import dev.parlor.wording.Language
@param Language reader
@param String name
@param boolean fresh
<div class="field">
  <label for="${name}">${fresh ? reader.words("web.staff.newPassword") : reader.words("web.staff.password")}</label>
  <div class="row"><input id="${name}" name="${name}" type="password" autocomplete="${fresh ? "new-password" : "current-password"}" required><button type="button" class="small" data-shows="${name}" aria-pressed="false">${reader.words("web.staff.show")}</button></div>
  @if(fresh)<small>${reader.words("web.staff.password.help")}</small>@endif
</div>
