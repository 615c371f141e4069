def test_an_error_in_the_page_is_recorded_and_outlives_a_reload(device):
    """The other tests' check for errors relies on this."""
    phone = device("faulty")
    phone.find("button", "Join")
    phone.driver.execute_script("""const dialog = document.createElement("dialog");
        const button = document.body.appendChild(document.createElement("button"));
        button.addEventListener("click", dialog.showModal.bind(dialog)); // detached, so it throws
        button.click();""")
    phone.wait(phone.errors, "an error")
    phone.driver.refresh()
    assert len(phone.errors()) == 1
    phone.driver.execute_script("delete sessionStorage.errors")
